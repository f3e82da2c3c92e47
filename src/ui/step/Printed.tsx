import { useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { momentAt, terminalSoFar, type Moment } from '../../run/moment.ts';
import { useSetting } from '../storeContext.ts';

/** Only the end of a long output is laid out. */
const TAIL = 1500;
/** More than fills the box at any width. */
const ENOUGH = 600;

/** What the run has printed by now. */
export function Printed({ moment }: { moment: Moment }): ReactNode {
  const box = useRef<HTMLPreElement>(null);
  const showAnswers = useSetting('showAnswers');
  const { replay } = moment;
  const text = useMemo(() => (showAnswers ? terminalSoFar(moment, TAIL) : ''), [moment, showAnswers]);
  // In Present the box is as tall from the start as the whole text will need. Only that text's shape is given away.
  const sized = useSetting('view') === 'present';
  const shape = useMemo(
    () =>
      sized
        ? terminalSoFar(momentAt(replay, replay.steps.length - 1), ENOUGH)
            .slice(-ENOUGH)
            .replace(/\S/g, 'x')
        : undefined,
    [replay, sized],
  );
  useLayoutEffect(() => {
    if (box.current) box.current.scrollTop = text ? box.current.scrollHeight : 0;
  }, [text]);
  return (
    <div className="printed-room" data-shape={shape}>
      <pre ref={box} className="code printed" role="region" aria-label="Printed so far" tabIndex={0}>
        {text.length > TAIL
          ? `…${text.slice(-TAIL)}`
          : text || (
              <span className="hint">
                {showAnswers ? 'Nothing printed yet' : 'The printed text is hidden'}
              </span>
            )}
      </pre>
    </div>
  );
}
