import { useId, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { clamp } from '../../engine/geometry.ts';
import { Button } from './Button.tsx';

const WIDTH = 300;

interface Props extends ComponentProps<typeof Button> {
  readonly name: string;
  children(close: () => void): ReactNode;
}

/** A button with a small form under it. Its content starts afresh each time. */
export function Popover({ name, children, ...button }: Props): ReactNode {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const [place, setPlace] = useState<{ left: number; top: number } | null>(null);
  return (
    <>
      <Button ref={opener} popoverTarget={id} {...button} />
      <div
        id={id}
        popover="auto"
        role="dialog"
        aria-label={name}
        className="popover"
        style={{ width: WIDTH, ...place }}
        onBeforeToggle={({ newState }) => {
          const box = newState === 'open' && opener.current?.getBoundingClientRect();
          setPlace(
            box
              ? { left: clamp(box.left, 8, innerWidth - WIDTH - 8) + scrollX, top: box.bottom + 6 + scrollY }
              : null,
          );
        }}
        onToggle={(event) => event.currentTarget.querySelector('input')?.focus()}
      >
        {place && children(() => document.getElementById(id)?.hidePopover())}
      </div>
    </>
  );
}
