import { createOverview, type Sampling } from '../../engine/overview.ts';
import { PALETTE, type Scene } from './scene.ts';

export function drawOverview(
  canvas: HTMLCanvasElement,
  scene: Scene,
  sampling: Sampling,
  paint = createOverview(PALETTE),
): void {
  if (canvas.width !== sampling.width) canvas.width = sampling.width;
  if (canvas.height !== sampling.height) canvas.height = sampling.height;
  canvas.getContext('2d')?.putImageData(new ImageData(paint(scene.colours, sampling), sampling.width), 0, 0);
}
