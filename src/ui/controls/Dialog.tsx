import { X } from 'lucide';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from './Button.tsx';

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
  onClose(): void;
}

/** Open for as long as it is rendered. Focus starts on the element with `data-first`, if there is one. */
export function Dialog({ title, wide, children, onClose }: Props): ReactNode {
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-first]')?.focus();
    // Closing before removal is what gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      className={wide ? 'wide' : undefined}
      onClose={(event) => event.target === event.currentTarget && !event.currentTarget.open && onClose()}
      onPointerDown={(event) => (pressedBackdrop.current = event.target === event.currentTarget)}
      // The second click of a double click was meant for the button that opened it.
      onClick={(event) =>
        pressedBackdrop.current && event.detail < 2 && event.target === event.currentTarget && onClose()
      }
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button label="Close" icon={X} iconOnly onClick={onClose} />
      </div>
      <div className="dialog-body">{children}</div>
    </dialog>
  );
}
