import { useLayoutEffect, useState, type RefObject } from 'react';
import type { Limits } from '../formats/printout.ts';
import { useSetting } from './storeContext.ts';

/** The width of a character of the code font, in ems. */
const CHARACTER_EM = 0.6;

/** How many lines, of how many characters, fit in a box of code. */
export function useRoom(box: RefObject<HTMLElement | null>): Limits {
  const [lines, setLines] = useState(0);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    // Measured outside any scroll bars, which come and go with the text. The padding leaves room for them.
    const observer = new ResizeObserver(() => {
      const style = getComputedStyle(element);
      const height = element.offsetHeight - 2 * parseFloat(style.paddingTop);
      const across = element.offsetWidth - 3 * parseFloat(style.paddingLeft);
      setLines(Math.floor((height + 1) / parseFloat(style.lineHeight)));
      setWidth(Math.floor(across / (parseFloat(style.fontSize) * CHARACTER_EM)));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [box]);
  return { lines, width };
}

/** Nobody scrolls a projector, so there a list is cut to the lines that fit. Elsewhere this is undefined. */
export function useRoomOnProjector(box: RefObject<HTMLElement | null>): number | undefined {
  const { lines } = useRoom(box);
  return useSetting('view') === 'present' && lines > 0 ? lines : undefined;
}
