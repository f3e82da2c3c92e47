import { useId, useLayoutEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { clamp } from '../../engine/geometry.ts';
import { Button } from './Button.tsx';

const GAP = 6;

/** Puts a popover under its button, or above it if only that is on the screen. */
function place(popover: HTMLElement, opener: HTMLElement): void {
  const { left, top, bottom } = opener.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = popover;
  const { clientWidth, clientHeight } = document.documentElement;
  const wanted = bottom + GAP + height <= clientHeight ? bottom + GAP : top - GAP - height;
  popover.style.left = `${clamp(left, GAP, clientWidth - width - GAP) + scrollX}px`;
  popover.style.top = `${clamp(wanted, GAP, Math.max(GAP, clientHeight - height - GAP)) + scrollY}px`;
}

interface Props extends ComponentProps<typeof Button> {
  readonly name: string;
  children(close: () => void): ReactNode;
}

/** A button with a small form under it. Its content starts afresh each time. */
export function Popover({ name, children, ...button }: Props): ReactNode {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const box = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (!open || !box.current) return;
    // Its size is known only once it shows, and grows with an error message.
    const observer = new ResizeObserver(
      () => box.current && opener.current && place(box.current, opener.current),
    );
    observer.observe(box.current);
    return () => observer.disconnect();
  }, [open]);
  return (
    <>
      <Button ref={opener} popoverTarget={id} {...button} />
      <div
        ref={box}
        id={id}
        popover="auto"
        role="dialog"
        aria-label={name}
        className="popover"
        onBeforeToggle={({ newState }) => setOpen(newState === 'open')}
        onToggle={({ currentTarget }) =>
          currentTarget.querySelector<HTMLElement>('input, select, button')?.focus({ preventScroll: true })
        }
      >
        {open && children(() => document.getElementById(id)?.hidePopover())}
      </div>
    </>
  );
}
