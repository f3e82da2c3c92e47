import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: LucideIcon;
}

interface Props<Value> {
  readonly label: string;
  readonly showLabel?: boolean;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  onChange(value: Value): void;
}

/** Native radio buttons, drawn as one segmented control. */
export function Choice<Value extends string | number>({
  label,
  showLabel,
  options,
  value,
  onChange,
}: Props<Value>): ReactNode {
  const name = useId();
  return (
    <div className="field" role="radiogroup" aria-label={label}>
      {showLabel && <span aria-hidden>{label}</span>}
      <div className="segments">
        {options.map(({ value: own, label: text, icon: Icon }) => (
          <label key={own} className={own === value ? 'chosen' : undefined} title={Icon && text}>
            <input type="radio" name={name} checked={own === value} onChange={() => onChange(own)} />
            {Icon && <Icon aria-hidden />}
            <span className={Icon && 'label'}>{text}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
