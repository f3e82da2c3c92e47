import type { KeyboardEvent, ReactNode } from 'react';
import type { Option } from './Choice.tsx';

interface Props<Value> {
  readonly label: string;
  readonly className: string;
  /** The id of the tab panel. */
  readonly controls: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  /** `pressed` is false when the tab was only reached with an arrow key. */
  onChange(value: Value, pressed: boolean): void;
}

export function Tabs<Value extends string>({
  label,
  className,
  controls,
  options,
  value,
  onChange,
}: Props<Value>): ReactNode {
  function onKeyDown(event: KeyboardEvent<HTMLElement>, from: number): void {
    const moves: Partial<Record<string, number>> = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      Home: 0,
      End: -1,
    };
    const to = moves[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    const index = (to + options.length) % options.length;
    event.currentTarget.parentElement?.querySelectorAll('button')[index].focus();
    onChange(options[index].value, false);
  }
  return (
    <div role="tablist" aria-label={label} className={className}>
      {options.map((option, index) => (
        <button
          key={option.value}
          type="button"
          role="tab"
          aria-selected={option.value === value}
          aria-controls={controls}
          tabIndex={option.value === value ? 0 : -1}
          className={option.value === value ? 'chosen' : undefined}
          onClick={() => onChange(option.value, true)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}
