import type { IconNode } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import { Icon } from './Icon.tsx';

interface Props extends Omit<ComponentProps<'button'>, 'children'> {
  readonly label: string;
  readonly icon?: IconNode;
  readonly look?: 'quiet' | 'outlined' | 'primary';
  /** The label is still there for screen readers, and as a tooltip. */
  readonly iconOnly?: boolean;
  /** Like `disabled`, but keeps the keyboard's focus. */
  readonly inactive?: boolean;
  /** Ignores the second click of a double click, which may have been meant for a button that was here before. */
  readonly once?: boolean;
}

/** If a focused button is removed, moves the focus to the open dialog or the panel, not to the top of the page. */
function rescueFocusOnRemoval(button: HTMLButtonElement): () => void {
  return () => {
    if (document.activeElement !== button) return;
    queueMicrotask(() => {
      if (document.activeElement === document.body)
        (document.querySelector<HTMLElement>('dialog[open]') ?? document.getElementById('panel'))?.focus({
          preventScroll: true,
        });
    });
  };
}

export function Button({
  label,
  icon,
  look = 'quiet',
  iconOnly,
  inactive,
  once,
  onClick,
  className = '',
  ...rest
}: Props): ReactNode {
  return (
    <button
      type="button"
      title={icon && label}
      aria-disabled={inactive || undefined}
      className={`button ${look} ${className}`}
      ref={rescueFocusOnRemoval}
      onClick={(event) => !inactive && !(once && event.detail > 1) && onClick?.(event)}
      {...rest}
    >
      {icon && <Icon shape={icon} />}
      <span className={iconOnly ? 'unseen' : 'label'}>{label}</span>
    </button>
  );
}
