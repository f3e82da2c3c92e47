/** Scrolls a box, and never the page, so that a part of it is in its middle if it has come near an edge. */
export function keepInView(box: Element | null, part: Element | null | undefined): void {
  if (!box || !part) return;
  const [outer, inner] = [box.getBoundingClientRect(), part.getBoundingClientRect()];
  const shift = (start: 'top' | 'left', end: 'bottom' | 'right'): number =>
    inner[start] < outer[start] + 8 || inner[end] > outer[end] - 8
      ? (inner[start] + inner[end] - outer[start] - outer[end]) / 2
      : 0;
  box.scrollTop += shift('top', 'bottom');
  box.scrollLeft += shift('left', 'right');
}
