import type { ReactNode } from 'react';
import { colourAt, NO_COLOUR } from '../../engine/colours.ts';
import { positionAt } from '../../engine/geometry.ts';
import { samplingFor } from '../../engine/overview.ts';
import type { Work } from '../../engine/work.ts';
import { layOut, type Layout } from '../../store/layout.ts';
import { CELLS_FROM, labelSize } from '../board/Cells.tsx';
import { drawOverview } from '../board/drawOverview.ts';
import { middleOf } from '../board/markPaths.ts';
import { Marks } from '../board/Marks.tsx';
import { Shapes, SHAPES_FROM } from '../board/Picture.tsx';
import { rulerRoom, Rulers } from '../board/Rulers.tsx';
import type { Scene } from '../board/scene.ts';
import { standaloneSvg } from './standaloneSvg.ts';

const LONGEST_SIDE = 1280;
const MARGIN = 24;
/** Room for a mark's label, which can be wider than a narrow board. */
const TAG_WIDTH = 72;
const PNG_DENSITY = 2;
const STRIPE_ROWS = 128;

interface Placement {
  readonly layout: Layout;
  readonly textSize: number;
  readonly left: number;
  readonly top: number;
  readonly whole: { readonly width: number; readonly height: number };
}

function labels(scene: Scene, layout: Layout): ReactNode[] {
  const { rows, cols } = scene.board;
  return Array.from({ length: rows * cols }, (_, index) => {
    const at = positionAt(scene.board, index);
    const label = scene.labelAt(at);
    const size = labelSize(label.length, layout.scale);
    const { x, y } = middleOf(layout, at);
    const style =
      colourAt(scene.colours, at) === NO_COLOUR
        ? { fill: 'var(--muted)' }
        : { fill: 'var(--on-colour)', fontWeight: 600 };
    return (
      label && (
        <text key={index} x={x} y={y + size * 0.35} fontSize={size} textAnchor="middle" style={style}>
          {label}
        </text>
      )
    );
  });
}

function contextOf(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw the picture.');
  context.imageSmoothingEnabled = false;
  return context;
}

/** Cells too small for SVG shapes are pixels. They are enlarged here, since a slide program would blur them. */
function* drawPixels(scene: Scene, { width, height, scale }: Layout): Work<OffscreenCanvas> {
  const { rows, cols } = scene.board;
  const canvas = new OffscreenCanvas(Math.ceil(width * PNG_DENSITY), Math.ceil(height * PNG_DENSITY));
  const stripe = document.createElement('canvas');
  for (let row = 0; row < rows; row += STRIPE_ROWS) {
    const area = { col: 0, row, cols, rows: Math.min(STRIPE_ROWS, rows - row) };
    drawOverview(stripe, scene, samplingFor(area, scale * PNG_DENSITY));
    const top = Math.floor((row * canvas.height) / rows);
    const bottom = Math.ceil(((row + area.rows) * canvas.height) / rows);
    contextOf(canvas).drawImage(stripe, 0, top, canvas.width, bottom - top);
    yield row / rows;
  }
  return canvas;
}

/** Where the board stands in the picture. */
function placementOf({ board }: Scene): Placement {
  const layout = layOut(
    { rows: board.rows, cols: board.cols, width: LONGEST_SIDE, height: LONGEST_SIDE },
    null,
  );
  const textSize = Math.max(18, Math.round(layout.scale * 0.3));
  const room = rulerRoom(board, textSize);
  const [left, top] = [room.left + MARGIN, room.top + MARGIN];
  const whole = {
    width: Math.ceil(left + Math.max(layout.width, TAG_WIDTH) + MARGIN),
    height: Math.ceil(top + layout.height + MARGIN),
  };
  return { layout, textSize, left, top, whole };
}

function vectors(scene: Scene, { layout, textSize, left, top, whole }: Placement): ReactNode {
  const { width, height, scale } = layout;
  return (
    <svg
      {...whole}
      viewBox={`0 0 ${whole.width} ${whole.height}`}
      fontFamily="'JetBrains Mono', Consolas, Menlo, monospace"
    >
      <g transform={`translate(${left} ${top})`}>
        <Shapes scene={scene} layout={layout} />
        <rect
          x={-0.5}
          y={-0.5}
          width={width + 1}
          height={height + 1}
          style={{ fill: 'none', stroke: 'var(--field-border)' }}
        />
        {scale >= CELLS_FROM && labels(scene, layout)}
        <Rulers layout={layout} firstIndex={scene.firstIndex} textSize={textSize} />
        <Marks marks={scene.marks} layout={layout} textSize={18} />
      </g>
    </svg>
  );
}

/** The whole board, drawn by the page's own components: SVG text, laid over `pixels` if the cells are very small. */
export interface ExportPicture extends Placement {
  readonly svg: string;
  readonly pixels?: OffscreenCanvas;
}

export function* drawPicture(scene: Scene): Work<ExportPicture> {
  const placement = placementOf(scene);
  const pixels =
    placement.layout.scale < SHAPES_FROM ? yield* drawPixels(scene, placement.layout) : undefined;
  return { ...placement, pixels, svg: standaloneSvg(vectors(scene, placement)) };
}

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export async function svgOf({ svg, pixels, layout, left, top, whole }: ExportPicture): Promise<Blob> {
  const image = pixels
    ? `<image x="${left}" y="${top}" width="${layout.width}" height="${layout.height}" preserveAspectRatio="none" href="${await dataUrlOf(await pixels.convertToBlob())}"/>`
    : '';
  const inside = svg.indexOf('>') + 1;
  const paper = `<rect width="${whole.width}" height="${whole.height}" fill="#fff"/>`;
  return new Blob([svg.slice(0, inside), paper, image, svg.slice(inside)], { type: 'image/svg+xml' });
}

export async function pngOf({ svg, pixels, left, top, whole }: ExportPicture): Promise<Blob> {
  const image = new Image();
  // A data address, unlike a blob's, does not taint the canvas in a sandbox or on file://.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(whole.width * PNG_DENSITY, whole.height * PNG_DENSITY);
  const context = contextOf(canvas);
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  if (pixels) context.drawImage(pixels, Math.round(left * PNG_DENSITY), Math.round(top * PNG_DENSITY));
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
