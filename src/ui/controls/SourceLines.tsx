import { useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { javaTokens } from './javaTokens.tsx';
import './listing.css';

/** Only so many lines before and after the lit one are laid out. */
const REACH = 150;

interface Props {
  readonly label: string;
  readonly lines: readonly string[];
  /** This and the next are line numbers, as an editor shows them. */
  readonly lit?: number;
  readonly caller?: number;
  /** What the compiler says, by line number. */
  readonly notes?: ReadonlyMap<number, string>;
}

/** A student's own source, with line numbers. */
export function SourceLines({ label, lines, lit = 0, caller, notes }: Props): ReactNode {
  const box = useRef<HTMLPreElement>(null);
  const tokens = useMemo(() => javaTokens(lines), [lines]);
  useLayoutEffect(() => {
    const line = box.current?.querySelector<HTMLElement>('[aria-current]');
    if (!box.current || !line) return;
    const { scrollTop, clientHeight } = box.current;
    const margin = 2 * line.offsetHeight;
    // The text stays still for as long as the lit line is well inside the box.
    if (line.offsetTop < scrollTop + margin || line.offsetTop > scrollTop + clientHeight - margin)
      box.current.scrollTop = line.offsetTop - clientHeight / 2;
  }, [lit, lines]);
  const start = lines.length > 4 * REACH ? Math.max(0, lit - REACH) : 0;
  return (
    <pre ref={box} className="code listing source" role="region" aria-label={label} tabIndex={0}>
      {tokens.slice(start, start + 4 * REACH).map((line, index) => {
        const number = start + index + 1;
        return (
          <code
            key={number}
            data-line={number}
            aria-current={number === lit ? 'step' : undefined}
            className={number === caller ? 'caller' : undefined}
          >
            {line}
            {notes?.has(number) && <span className="line-note">{notes.get(number)}</span>}
          </code>
        );
      })}
    </pre>
  );
}
