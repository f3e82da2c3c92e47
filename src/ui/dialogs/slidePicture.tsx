import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { layOut, type Layout } from '../../state/camera.ts';
import { CELLS_FROM, labelSize } from '../board/Cells.tsx';
import { middleOf } from '../board/markPaths.ts';
import { Marks } from '../board/Marks.tsx';
import { drawOverview, samplingFor } from '../board/overview.ts';
import { Shapes, SHAPES_FROM } from '../board/Picture.tsx';
import { rulerRoom, Rulers } from '../board/Rulers.tsx';
import { BLANK, colourAt, type Scene } from '../board/scene.ts';

const LONGEST_SIDE = 1280;
const MARGIN = 24;
const PNG_DENSITY = 2;
/** Slide programs know no style sheets or variables, so these are written on every element. */
const PAINT = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-dasharray',
  'opacity',
];
const LETTERING = ['font-weight', 'text-anchor'];

function labels(scene: Scene, layout: Layout): ReactNode[] {
  const { rows, cols } = scene.board;
  return Array.from({ length: rows * cols }, (_, index) => {
    const at = { col: index % cols, row: Math.floor(index / cols) };
    const label = scene.labelAt(at);
    const size = labelSize(label.length, layout.scale);
    const { x, y } = middleOf(layout, at);
    const style =
      colourAt(scene, at) === BLANK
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

function pixelsOf(scene: Scene, layout: Layout): string {
  const sampling = samplingFor(layout.visible, layout.scale * PNG_DENSITY);
  const [small, large] = [document.createElement('canvas'), document.createElement('canvas')];
  drawOverview(small, scene, sampling);
  // Enlarged here, since a slide program would blur it.
  large.width = Math.ceil(layout.width * PNG_DENSITY);
  large.height = Math.ceil(layout.height * PNG_DENSITY);
  const context = large.getContext('2d');
  if (!context) throw new Error('This browser cannot draw the picture.');
  context.imageSmoothingEnabled = false;
  context.drawImage(small, 0, 0, large.width, large.height);
  return large.toDataURL();
}

function slide(scene: Scene): ReactNode {
  const layout = layOut(
    { rows: scene.board.rows, cols: scene.board.cols, width: LONGEST_SIDE, height: LONGEST_SIDE },
    null,
  );
  const { width, height, scale } = layout;
  const textSize = Math.max(18, Math.round(scale * 0.3));
  const { left, top } = rulerRoom(scene.board, textSize);
  const whole = { width: Math.ceil(left + width + 2 * MARGIN), height: Math.ceil(top + height + 2 * MARGIN) };
  return (
    <svg
      {...whole}
      viewBox={`0 0 ${whole.width} ${whole.height}`}
      fontFamily="'JetBrains Mono', Consolas, Menlo, monospace"
    >
      <rect {...whole} fill="#fff" />
      <g transform={`translate(${left + MARGIN} ${top + MARGIN})`}>
        {scale < SHAPES_FROM && (
          <image href={pixelsOf(scene, layout)} width={width} height={height} preserveAspectRatio="none" />
        )}
        <Shapes scene={scene} layout={layout} />
        <rect width={width} height={height} style={{ fill: 'none', stroke: 'var(--field-border)' }} />
        {scale >= CELLS_FROM && labels(scene, layout)}
        <Rulers layout={layout} firstIndex={scene.firstIndex} textSize={textSize} />
        <Marks marks={scene.marks} layout={layout} textSize={18} />
      </g>
    </svg>
  );
}

/** The whole board on white, drawn by the page's own components. */
export function svgOf(scene: Scene): Blob {
  const holder = document.body.appendChild(document.createElement('div'));
  holder.className = 'always-light unseen';
  const root = createRoot(holder);
  try {
    flushSync(() => root.render(slide(scene)));
    const shown = holder.querySelectorAll('path, rect, text');
    const copy = holder.firstChild?.cloneNode(true) as SVGElement;
    copy.querySelectorAll('path, rect, text').forEach((element, index) => {
      const style = getComputedStyle(shown[index]);
      for (const name of element.tagName === 'text' ? ['fill', 'stroke', ...LETTERING] : PAINT) {
        element.setAttribute(name, style.getPropertyValue(name).replaceAll('px', ''));
      }
      element.removeAttribute('style');
    });
    return new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' });
  } finally {
    root.unmount();
    holder.remove();
  }
}

export async function pngOf(scene: Scene): Promise<Blob> {
  const image = new Image();
  // A data address, unlike a blob's, does not taint the canvas in a sandbox or on file://.
  image.src = `data:image/svg+xml,${encodeURIComponent(await svgOf(scene).text())}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_DENSITY, image.height * PNG_DENSITY);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
