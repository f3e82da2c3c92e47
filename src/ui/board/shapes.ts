import { colourAt, NO_COLOUR } from '../../engine/colours.ts';
import type { Layout } from '../../store/layout.ts';
import { GREY, PALETTE, type Scene } from './scene.ts';

export const round = (value: number): number => Math.round(value * 100) / 100;

// Every outline runs clockwise, so that SVG's nonzero fill rule merges overlapping ones and cuts no holes.
const rectangle = (x: number, y: number, width: number, height: number): string =>
  `M${round(x)} ${round(y)}h${round(width)}v${round(height)}h${round(-width)}z`;

function roundedRectangle(x: number, y: number, width: number, height: number, radius: number): string {
  const [across, down, r] = [round(width - 2 * radius), round(height - 2 * radius), round(radius)];
  const arc = `a${r} ${r} 0 0 1 `;
  return `M${round(x + radius)} ${round(y)}h${across}${arc}${r} ${r}v${down}${arc}${-r} ${r}h${-across}${arc}${-r} ${-r}v${-down}${arc}${r} ${-r}z`;
}

/** A bar from the middle of a cell to the middle of the one below and to the `side`. */
function diagonal(x: number, y: number, side: number, scale: number): string {
  const half = scale * 0.17;
  return `M${round(x - half)} ${round(y)}h${round(2 * half)}l${round(side * scale)} ${round(scale)}h${round(-2 * half)}z`;
}

/** One SVG path for each palette colour. Joined cells are drawn as overlapping rounded bars, across and down. */
export function shapePaths(scene: Scene, { scale, x: scrollX, y: scrollY, visible }: Layout): string[] {
  // Includes one cell beyond the view on each side, since a bar from there can reach into the view.
  const [rows, cols] = [visible.rows + 2, visible.cols + 2];
  const colours = new Int8Array(rows * cols).map((_, index) =>
    colourAt(scene.colours, {
      col: visible.col - 1 + (index % cols),
      row: visible.row - 1 + Math.floor(index / cols),
    }),
  );
  const paths = PALETTE.map(() => '');
  const gap = Math.max(1, Math.round(scale * 0.055));
  const lengthOf = (cells: number): number => cells * scale - 2 * gap;
  colours.forEach((colour, index) => {
    if (colour === NO_COLOUR) return;
    const [col, row] = [index % cols, Math.floor(index / cols)];
    const joined = (across: number, down: number): boolean =>
      scene.joins !== undefined &&
      colour !== GREY &&
      col + across >= 0 &&
      col + across < cols &&
      colours[index + down * cols + across] === colour;
    const x = (visible.col - 1 + col) * scale - scrollX + gap;
    const y = (visible.row - 1 + row) * scale - scrollY + gap;
    const [middleX, middleY] = [x + lengthOf(1) / 2, y + lengthOf(1) / 2];
    let [wide, tall] = [1, 1];
    if (!joined(-1, 0)) while (joined(wide, 0)) wide++;
    if (!joined(0, -1)) while (joined(0, tall)) tall++;
    const alone = !joined(-1, 0) && !joined(0, -1) && tall === 1;
    if (wide > 1 || alone) paths[colour] += roundedRectangle(x, y, lengthOf(wide), lengthOf(1), scale * 0.16);
    if (tall > 1) paths[colour] += roundedRectangle(x, y, lengthOf(1), lengthOf(tall), scale * 0.16);
    if (joined(1, 0) && joined(0, 1) && joined(1, 1))
      paths[colour] += rectangle(middleX, middleY, scale, scale);
    for (const across of scene.joins === 8 && !joined(0, 1) ? [-1, 1] : []) {
      if (joined(across, 1) && !joined(across, 0)) paths[colour] += diagonal(middleX, middleY, across, scale);
    }
  });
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
