import type { Position } from '../../engine/geometry.ts';
import type { Layout } from '../../state/camera.ts';
import { BLANK, colourAt, GREY, PALETTE, type Scene } from './scene.ts';

export const round = (value: number): number => Math.round(value * 100) / 100;

// All of these run clockwise, so that where they overlap they add up and leave no seam.
const rectangle = (x: number, y: number, width: number, height: number): string =>
  `M${round(x)} ${round(y)}h${round(width)}v${round(height)}h${round(-width)}z`;

function roundedSquare(side: number, radius: number): string {
  const [flat, r] = [round(side - 2 * radius), round(radius)];
  const corner = (x: number, y: number): string => `a${r} ${r} 0 0 1 ${x * r} ${y * r}`;
  return `m${r} 0h${flat}${corner(1, 1)}v${flat}${corner(-1, 1)}h${-flat}${corner(-1, -1)}v${-flat}${corner(1, -1)}z`;
}

/** A bar from the middle of a cell to the middle of the one below and to the `side`. */
function diagonal(x: number, y: number, side: number, scale: number): string {
  const half = scale * 0.17;
  return `M${round(x - half)} ${round(y)}h${round(2 * half)}l${round(side * scale)} ${round(scale)}h${round(-2 * half)}z`;
}

/** One SVG path for each palette colour: the visible cells as rounded shapes. */
export function shapePaths(scene: Scene, { scale, x: scrollX, y: scrollY, visible }: Layout): string[] {
  const paths = PALETTE.map(() => '');
  const gap = Math.max(1, Math.round(scale * 0.055));
  const side = scale - 2 * gap;
  const square = roundedSquare(side, scale * 0.16);
  // One cell beyond the view, since its joins reach into it.
  for (let row = visible.row - 1; row < visible.row + visible.rows; row++) {
    for (let col = visible.col - 1; col <= visible.col + visible.cols; col++) {
      const colour = colourAt(scene, { col, row });
      if (colour === BLANK) continue;
      const x = col * scale - scrollX + gap;
      const y = row * scale - scrollY + gap;
      let path = `M${round(x)} ${round(y)}${square}`;
      if (scene.joins && colour !== GREY) {
        const joined = (step: Position): boolean =>
          colourAt(scene, { col: col + step.col, row: row + step.row }) === colour;
        const [right, below] = [joined({ col: 1, row: 0 }), joined({ col: 0, row: 1 })];
        const [middleX, middleY] = [x + side / 2, y + side / 2];
        if (right) path += rectangle(middleX, y, scale, side);
        if (below) path += rectangle(x, middleY, side, scale);
        if (right && below && joined({ col: 1, row: 1 })) path += rectangle(middleX, middleY, scale, scale);
        for (const across of scene.joins === 8 && !below ? [-1, 1] : []) {
          if (joined({ col: across, row: 1 }) && !joined({ col: across, row: 0 }))
            path += diagonal(middleX, middleY, across, scale);
        }
      }
      paths[colour] += path;
    }
  }
  return paths;
}

export function gridLinesPath({ scale, x, y, width, height, visible }: Layout): string {
  let path = '';
  for (let col = 1; col < visible.cols; col++)
    path += `M${Math.round((visible.col + col) * scale - x) - 0.5} 0v${height}`;
  for (let row = 1; row < visible.rows; row++)
    path += `M0 ${Math.round((visible.row + row) * scale - y) - 0.5}h${width}`;
  return path;
}
