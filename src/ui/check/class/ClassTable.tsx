import { memo, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Marking, MethodVerdict } from '../../../code/judge/marking.ts';
import { statedMethods } from '../../../code/submissions/feedback.ts';
import type { ClassView, MarkedClass } from '../../../store/code.ts';
import { useActions } from '../../storeContext.ts';
import { rowOrder } from './rowOrder.ts';
import { METHOD_SIGNS, METHOD_WORDS, VERDICT_WORDS } from './words.ts';

/** Rows are added this many at a time, so that a large class does not hold up the page. */
const ROWS_AT_ONCE = 60;

function Heading({ view, column, label }: { view: ClassView; column: string; label: string }): ReactNode {
  const actions = useActions();
  const sorted = view.sortBy === column;
  return (
    <th
      scope="col"
      className={column.endsWith('()') ? 'method' : undefined}
      aria-sort={sorted ? (view.descending ? 'descending' : 'ascending') : undefined}
    >
      <button
        type="button"
        onClick={() => actions.viewClass({ ...view, sortBy: column, descending: sorted && !view.descending })}
      >
        {label}
      </button>
    </th>
  );
}

interface RowProps {
  readonly marking: Marking;
  readonly index: number;
  readonly methods: readonly string[];
  /** The user has just come back from it. */
  readonly visited: boolean;
}

const Row = memo(function Row({ marking, index, methods, visited }: RowProps) {
  const actions = useActions();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => void (visited && button.current?.focus()), [visited]);
  return (
    // A press on the name's button, by mouse or key, arrives here too.
    <tr onClick={() => actions.openRow(index)}>
      <th scope="row">
        <button ref={button} type="button">
          {marking.student}
        </button>
        {marking.id && marking.id !== marking.student && <p className="hint">{marking.id}</p>}
      </th>
      <td className={marking.verdict}>{VERDICT_WORDS[marking.verdict]}</td>
      <td className="sign">{marking.verdict !== 'not-run' && `${Math.round(marking.score * 100)}%`}</td>
      {methods.map((method) => {
        const verdict = marking.methods[method] as MethodVerdict | undefined;
        const words = verdict && METHOD_WORDS[verdict];
        return (
          <td
            key={method}
            className={`sign ${verdict ?? ''}`}
            aria-label={words}
            title={words && `${method}: ${words}`}
          >
            {verdict && METHOD_SIGNS[verdict]}
          </td>
        );
      })}
      <td>
        {marking.verdict === 'not-run' ? marking.details[0] : marking.finding}{' '}
        <p className="hint">{marking.remarks.filter((remark) => remark !== marking.details[0]).join(' ')}</p>
      </td>
    </tr>
  );
});

export function ClassTable({ marked: { markings, view, lastOpened } }: { marked: MarkedClass }): ReactNode {
  const order = useMemo(() => rowOrder(markings, view), [markings, view]);
  const methods = useMemo(
    () => [...new Set(markings.filter(({ verdict }) => verdict !== 'not-run').flatMap(statedMethods))],
    [markings],
  );
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  useEffect(() => {
    if (shown >= markings.length) return;
    const frame = requestAnimationFrame(() => setShown(shown + ROWS_AT_ONCE));
    return () => cancelAnimationFrame(frame);
  }, [shown, markings]);
  return (
    <div className="class-table">
      <table aria-label="Class results">
        <thead>
          <tr>
            <Heading view={view} column="name" label="Name" />
            <Heading view={view} column="verdict" label="Verdict" />
            <Heading view={view} column="score" label="Score" />
            {methods.map((method) => (
              <Heading key={method} view={view} column={`${method}()`} label={method} />
            ))}
            <Heading view={view} column="finding" label="Finding" />
          </tr>
        </thead>
        <tbody>
          {order.slice(0, shown).map((index) => (
            <Row
              key={index}
              marking={markings[index]}
              index={index}
              methods={methods}
              visited={index === lastOpened}
            />
          ))}
        </tbody>
      </table>
      {methods.length > 0 && (
        <p className="hint sign-key">
          {Object.entries(METHOD_SIGNS)
            .map(([verdict, sign]) => `${sign} ${METHOD_WORDS[verdict as MethodVerdict].toLowerCase()}`)
            .join(' · ')}
        </p>
      )}
    </div>
  );
}
