import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends Omit<ComponentProps<'button'>, 'children'> {
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly look?: 'quiet' | 'outlined' | 'primary';
  /** The label is still there for screen readers, and as a tooltip. */
  readonly iconOnly?: boolean;
  /** Like `disabled`, but keeps the keyboard's focus. */
  readonly spent?: boolean;
}

export function Button({
  label,
  icon: Icon,
  look = 'quiet',
  iconOnly,
  spent,
  onClick,
  className = '',
  ...rest
}: Props): ReactNode {
  return (
    <button
      type="button"
      title={Icon && label}
      aria-disabled={spent || undefined}
      className={`button ${look} ${className}`}
      onClick={spent ? undefined : onClick}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      <span className={iconOnly ? 'unseen' : 'label'}>{label}</span>
    </button>
  );
}
