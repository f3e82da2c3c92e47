import { useEffect, useRef, type RefObject } from 'react';

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLElement && target.isContentEditable) ||
  (target instanceof HTMLInputElement && target.type === 'text');

export const focusPanel = (): void => document.getElementById('panel')?.focus({ preventScroll: true });

export const panelHasFocus = (): boolean => document.activeElement?.id === 'panel';

/** A ref for what a panel is chosen for. On a phone it starts below the fold. */
export function showIfChosen(element: HTMLElement | null): void {
  if (panelHasFocus()) element?.scrollIntoView({ block: 'nearest' });
}

/**
 * Gives a ref for an element that is scrolled into view when `news` changes. On a phone it may be far above.
 * Of two that change together, the `last` stays in view.
 */
export function useShownOnChange<Shown extends HTMLElement>(
  news: unknown,
  last = false,
): RefObject<Shown | null> {
  const element = useRef<Shown>(null);
  const shown = useRef(news);
  useEffect(() => {
    const show = (): void => element.current?.scrollIntoView({ block: 'nearest' });
    if (shown.current !== news) void (last ? requestAnimationFrame(show) : show());
    shown.current = news;
  }, [news, last]);
  return element;
}

function isTyping({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!isTextField(target) || key === 'Escape') return false;
  return !((ctrlKey || metaKey) && (target as Element).closest('[data-applied]'));
}

/** Keys that work anywhere, unless a control or a dialog has them. `handle` returns whether it used the key. */
export function usePageKeys(handle: (event: KeyboardEvent) => boolean): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || isTyping(event) || document.querySelector('dialog[open]')) return;
      if (handle(event)) event.preventDefault();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}

/** A presentation remote sends PageDown and PageUp. They work wherever the focus is, except under a dialog. */
export function useRemote(move: ((forwards: boolean) => void) | null): void {
  useEffect(() => {
    if (!move) return;
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, altKey } = event;
      if (!key?.startsWith('Page') || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]'))
        return;
      event.preventDefault();
      event.stopPropagation();
      move(key === 'PageDown');
    };
    addEventListener('keydown', onKeyDown, { capture: true });
    return () => removeEventListener('keydown', onKeyDown, { capture: true });
  });
}
