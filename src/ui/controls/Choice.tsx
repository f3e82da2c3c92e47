import type { IconNode } from 'lucide';
import { useId, type ReactNode } from 'react';
import { Icon } from './Icon.tsx';

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: IconNode;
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
        {options.map(({ value: own, label: text, icon }) => (
          <label key={own} className={own === value ? 'chosen' : undefined} title={icon && text}>
            <input type="radio" name={name} checked={own === value} onChange={() => onChange(own)} />
            {icon && <Icon shape={icon} />}
            <span className={icon && 'label'}>{text}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
