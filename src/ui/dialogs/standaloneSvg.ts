import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** Slide programs do not understand style sheets or CSS variables, so these are written on every element. */
const PAINT = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-dasharray',
  'opacity',
];
const LETTERING = ['font-weight', 'text-anchor'];

/** The text of an `<svg>` element as the page's light theme would show it. */
export function standaloneSvg(svg: ReactNode): string {
  const holder = document.body.appendChild(document.createElement('div'));
  holder.className = 'always-light unseen';
  const root = createRoot(holder);
  try {
    flushSync(() => root.render(svg));
    const shown = holder.querySelectorAll('path, rect, text');
    const copy = holder.firstChild?.cloneNode(true) as SVGElement;
    copy.querySelectorAll('path, rect, text').forEach((element, index) => {
      const style = getComputedStyle(shown[index]);
      for (const name of element.tagName === 'text' ? ['fill', 'stroke', ...LETTERING] : PAINT) {
        element.setAttribute(name, style.getPropertyValue(name).replaceAll('px', ''));
      }
      element.removeAttribute('style');
    });
    return new XMLSerializer().serializeToString(copy);
  } finally {
    root.unmount();
    holder.remove();
  }
}
