import { useState, type ComponentProps, type ReactNode } from 'react';
import { messageOf } from '../../formats/words.ts';
import { Problem } from './Form.tsx';

interface FieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly label: string;
  readonly value: string;
  /** Its width, in characters. */
  readonly chars?: number;
  onChange(text: string): void;
}

/** Plain text rather than type="number", which would swallow a bad value instead of letting us explain it. */
export function Field({ label, chars = 4, onChange, ...rest }: FieldProps): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <input
        type="text"
        inputMode="numeric"
        autoComplete="off"
        spellCheck={false}
        style={{ '--chars': `${chars}ch` }}
        onFocus={(event) => event.target.select()}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </label>
  );
}

/** A field's text while it is being edited. It goes back to `value` whenever that changes. */
export function useDraft(value: string): [string, (text: string) => void] {
  const [draft, setDraft] = useState({ value, text: value });
  if (draft.value !== value) setDraft({ value, text: value });
  return [draft.text, (text) => setDraft({ value, text })];
}

/** Text that more typing could still make right. */
const UNFINISHED = /^\s*(-|\(?\d+\s*[,x ]\s*|\()?$/;

interface LiveProps extends Omit<FieldProps, 'onChange'> {
  /** Throws to refuse the text. */
  apply(text: string): void;
}

/** A field that takes effect as it is typed. */
export function LiveField({ value, apply, ...rest }: LiveProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; problem: string; valueBefore: string } | null>(null);
  const [focused, setFocused] = useState(false);
  if (typed && !focused && typed.valueBefore !== value) setTyped(null);

  function take(text: string, finished: boolean): void {
    try {
      apply(text);
      setTyped(finished ? null : { text, problem: '', valueBefore: value });
    } catch (error) {
      setTyped({
        text,
        problem: finished || !UNFINISHED.test(text) ? messageOf(error) : '',
        valueBefore: value,
      });
    }
  }
  return (
    <>
      <Field
        {...rest}
        inputMode="text"
        value={typed?.text ?? value}
        aria-invalid={typed?.problem ? true : undefined}
        onChange={(text) => {
          setFocused(true);
          take(text, false);
        }}
        onBlur={() => {
          setFocused(false);
          if (typed) take(typed.text, true);
        }}
        onKeyDown={(event) => event.key === 'Enter' && typed && take(typed.text, true)}
      />
      <Problem text={typed?.problem} />
    </>
  );
}
