import type { ReactNode } from 'react';
import { coordinate, formatNumber } from '../../formats/words.ts';
import { queueOf, type Moment } from '../../run/moment.ts';
import { useLighting } from './useLighting.ts';

const MOST_SHOWN = 100;

export function Queue({ moment }: { moment: Moment }): ReactNode {
  const waiting = queueOf(moment);
  const { length } = waiting;
  const cells = waiting.slice(0, MOST_SHOWN);
  const lighting = useLighting();
  return (
    <div className="queue">
      <span className="hint">Queue, front first:</span>
      <ol aria-label="Queue">
        {cells.map((at, index) => (
          <li key={index} {...lighting(at)}>
            {coordinate(at)}
          </li>
        ))}
      </ol>
      <span className="hint">
        {length === 0
          ? 'empty'
          : length > cells.length && `… and ${formatNumber(length - cells.length)} more`}
      </span>
    </div>
  );
}
