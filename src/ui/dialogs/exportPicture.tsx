import { clamp, ORIGIN, withinBoard, type Area } from '../../engine/geometry.ts';
import { samplingFor } from '../../engine/overview.ts';
import type { Work } from '../../engine/work.ts';
import { fitScale, type Layout } from '../../store/layout.ts';
import { drawOverview } from '../board/drawOverview.ts';
import { Figure, placementOf, type Placement } from '../board/Figure.tsx';
import { SHAPES_FROM } from '../board/Picture.tsx';
import type { Scene } from '../board/scene.ts';
import { standaloneSvg } from './standaloneSvg.ts';

const LONGEST_SIDE = 1280;
const PNG_DENSITY = 2;
const STRIPE_ROWS = 128;

function contextOf(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw the picture.');
  context.imageSmoothingEnabled = false;
  return context;
}

/** Cells too small for SVG shapes are pixels. They are enlarged here, since a slide program would blur them. */
function* drawPixels(scene: Scene, { width, height, scale, visible }: Layout): Work<OffscreenCanvas> {
  const { rows } = visible;
  const canvas = new OffscreenCanvas(Math.ceil(width * PNG_DENSITY), Math.ceil(height * PNG_DENSITY));
  const stripe = document.createElement('canvas');
  for (let row = 0; row < rows; row += STRIPE_ROWS) {
    const area = { ...visible, row: visible.row + row, rows: Math.min(STRIPE_ROWS, rows - row) };
    drawOverview(stripe, scene, samplingFor(area, scale * PNG_DENSITY));
    const top = Math.floor((row * canvas.height) / rows);
    const bottom = Math.ceil(((row + area.rows) * canvas.height) / rows);
    contextOf(canvas).drawImage(stripe, 0, top, canvas.width, bottom - top);
    yield row / rows;
  }
  return canvas;
}

/** The page's own components as SVG text, laid over `pixels` for each board whose cells are very small. */
export interface ExportPicture {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
  readonly pixels: readonly (Placement & { readonly canvas: OffscreenCanvas })[];
}

/** The boards side by side, at one scale. With `zoomedTo`, only that part of them. */
export function* drawPicture(scenes: readonly Scene[], zoomedTo?: Area): Work<ExportPicture> {
  const areas = scenes.map(({ board }) =>
    withinBoard(board, zoomedTo ?? { ...ORIGIN, rows: board.rows, cols: board.cols }),
  );
  const scale = fitScale({
    rows: Math.max(...areas.map(({ rows }) => rows)),
    cols: areas.reduce((sum, { cols }) => sum + cols, 0),
    width: LONGEST_SIDE,
    height: LONGEST_SIDE,
  });
  const textSize = clamp(Math.round(scale * 0.22), 18, 28);
  const figures = [];
  const pixels = [];
  let [width, height] = [0, 0];
  for (const [index, scene] of scenes.entries()) {
    const alone = placementOf(scene, areas[index], scale, textSize);
    const placement = { ...alone, left: width + alone.left };
    [width, height] = [width + alone.width, Math.max(height, alone.height)];
    figures.push(<Figure key={index} scene={scene} placement={placement} />);
    if (scale < SHAPES_FROM && areas[index].rows * areas[index].cols > 0)
      pixels.push({ ...placement, canvas: yield* drawPixels(scene, placement.layout) });
  }
  const svg = (
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      {figures}
    </svg>
  );
  return { svg: standaloneSvg(svg), width, height, pixels };
}

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export async function svgOf({ svg, pixels, width, height }: ExportPicture): Promise<Blob> {
  const images = await Promise.all(
    pixels.map(
      async ({ left, top, layout, canvas }) =>
        `<image x="${left}" y="${top}" width="${layout.width}" height="${layout.height}" preserveAspectRatio="none" href="${await dataUrlOf(await canvas.convertToBlob())}"/>`,
    ),
  );
  const inside = svg.indexOf('>') + 1;
  const paper = `<rect width="${width}" height="${height}" fill="#fff"/>`;
  return new Blob([svg.slice(0, inside), paper, ...images, svg.slice(inside)], { type: 'image/svg+xml' });
}

export async function pngOf({ svg, pixels, width, height }: ExportPicture): Promise<Blob> {
  const image = new Image();
  // A data address, unlike a blob's, does not taint the canvas in a sandbox or on file://.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width * PNG_DENSITY, height * PNG_DENSITY);
  const context = contextOf(canvas);
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const { canvas: cells, left, top } of pixels)
    context.drawImage(cells, Math.round(left * PNG_DENSITY), Math.round(top * PNG_DENSITY));
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
