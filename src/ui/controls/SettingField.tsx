import { useEffect, useRef, useState, type ReactNode } from 'react';
import { messageOf } from '../../formats/words.ts';
import type { Settings } from '../../lessons/settings.ts';
import { settingsOf } from '../../store/state.ts';
import { useGridStore } from '../storeContext.ts';
import { Field, type FieldProps } from './Field.tsx';
import { Problem } from './Form.tsx';

/** Text that more typing could still make right. */
const UNFINISHED = /^\s*(-|\(?\d+\s*[,x ]\s*|\(|\d+)?$/;

interface Props extends Omit<FieldProps, 'onChange'> {
  /** Throws to refuse the text. */
  read(text: string): Partial<Settings>;
}

interface Typing {
  readonly text: string;
  readonly problem: string;
  /** Puts back the settings from before the first key. */
  readonly undo: Partial<Settings>;
  /** The field's value when it was left with a problem. The problem goes when that changes. */
  readonly leftAt?: string;
}

/** A message that appeared between a press and its release would move the control from under the pointer. */
function useAfterAnyClick(): (action: () => void) => void {
  const isPressed = useRef(false);
  useEffect(() => {
    const ended = new AbortController();
    for (const type of ['mousedown', 'mouseup'])
      addEventListener(type, () => (isPressed.current = type === 'mousedown'), {
        capture: true,
        signal: ended.signal,
      });
    return () => ended.abort();
  }, []);
  return (action) =>
    isPressed.current ? addEventListener('mouseup', () => setTimeout(action), { once: true }) : action();
}

/** A setting that takes effect as it is typed. Refused text also takes back what its first characters had set. */
export function SettingField({ value, read, ...rest }: Props): ReactNode {
  const { actions, getState } = useGridStore();
  const afterAnyClick = useAfterAnyClick();
  const [typing, setTyping] = useState<Typing | null>(null);
  if (typing?.leftAt !== undefined && typing.leftAt !== value) setTyping(null);

  function take(text: string, finished: boolean): void {
    const now = settingsOf(getState());
    try {
      const changes = read(text);
      const before = Object.fromEntries(
        Object.keys(changes).map((name) => [name, now[name as keyof Settings]]),
      );
      setTyping(
        finished ? null : { text, problem: '', undo: { ...before, step: now.step, ...typing?.undo } },
      );
      if (!finished) actions.changeSettings(changes);
    } catch (error) {
      const problem = finished || !UNFINISHED.test(text) ? messageOf(error) : '';
      setTyping({ text, problem, undo: {}, leftAt: finished ? value : undefined });
      if (typing) actions.changeSettings(typing.undo);
    }
  }
  return (
    <>
      <Field
        {...rest}
        inputMode="text"
        value={typing?.text ?? value}
        aria-invalid={typing?.problem ? true : undefined}
        onChange={(text) => take(text, false)}
        onBlur={() => typing && afterAnyClick(() => take(typing.text, true))}
        onKeyDown={(event) => event.key === 'Enter' && typing && take(typing.text, true)}
      />
      <Problem text={typing?.problem} />
    </>
  );
}
