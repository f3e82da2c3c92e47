import { useState, type ComponentProps, type ReactNode } from 'react';

export interface FieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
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
