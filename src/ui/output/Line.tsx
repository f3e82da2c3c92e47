import { Fragment, memo, type PointerEvent, type ReactNode } from 'react';
import { samePosition } from '../../engine/geometry.ts';
import { PALETTE } from '../board/scene.ts';
import { useActions, useGrid } from '../storeContext.ts';
import type { LineLinks, Span } from './parts.ts';

interface LineProps {
  readonly text: string;
  readonly cut: boolean;
  readonly spans: readonly Span[];
  /** The index of the span whose cell is pointed at, or -1. */
  readonly litSpan: number;
}

const sameSpan = (a: Span, b: Span): boolean =>
  a.start === b.start && a.end === b.end && a.colour === b.colour;

// An edit makes new span objects for every line but changes few of them, so they are compared by value.
const LineText = memo(
  function LineText({ text, cut, spans, litSpan }: LineProps) {
    return (
      <>
        {spans.map(({ start, end, colour }, index) => (
          <Fragment key={index}>
            {text.slice(spans[index - 1]?.end ?? 0, start)}
            <span
              data-span={index}
              className={index === litSpan ? 'lit' : colour === undefined ? undefined : 'swatch'}
              style={colour === undefined ? undefined : { background: PALETTE[colour] }}
            >
              {text.slice(start, end)}
            </span>
          </Fragment>
        ))}
        {`${text.slice(spans.at(-1)?.end ?? 0)}${cut ? '…' : ''}\n`}
      </>
    );
  },
  (a, b) =>
    a.text === b.text &&
    a.cut === b.cut &&
    a.litSpan === b.litSpan &&
    a.spans.length === b.spans.length &&
    a.spans.every((span, index) => sameSpan(span, b.spans[index])),
);

/** A line of the text that points at the board, and lights up when the board is pointed at. */
export function Line({
  text,
  cut,
  links,
  wraps,
}: {
  text: string;
  cut: boolean;
  links: LineLinks;
  wraps?: boolean;
}): ReactNode {
  const actions = useActions();
  const litSpan = useGrid(({ pointed }) =>
    pointed ? links.spans.findIndex(({ cell }) => cell && samePosition(cell, pointed)) : -1,
  );
  const covered = useGrid(({ pointed }) => Boolean(pointed && links.covers?.(pointed)));

  function onPointerOver({ target }: PointerEvent): void {
    const { span } = (target as HTMLElement).dataset;
    const pointed = (span !== undefined && links.spans[Number(span)].cell) || null;
    actions.pointAt(pointed, pointed ? null : links.mark?.());
  }
  return (
    <span
      className={`line${wraps ? ' wraps' : ''}${covered ? ' covered' : ''}`}
      onPointerOver={onPointerOver}
    >
      <LineText text={text} cut={cut} spans={links.spans} litSpan={litSpan} />
    </span>
  );
}
