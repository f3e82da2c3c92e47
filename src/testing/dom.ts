import { cleanup, configure } from '@testing-library/react';
import { afterEach } from 'vitest';
import '@testing-library/jest-dom/vitest';

afterEach(cleanup);
// A panel is compiled when a test first shows it, which takes seconds on a busy machine.
configure({ asyncUtilTimeout: 30_000 });

// jsdom has no layout and no top layer; the browser tests cover what depends on them.
globalThis.ResizeObserver = class {
  observe() {}
  unobserve() {}
  disconnect() {}
};
Element.prototype.scrollIntoView = () => {};
Element.prototype.setPointerCapture = () => {};
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
  this.dispatchEvent(new Event('close'));
};
globalThis.matchMedia = () => new EventTarget();
function togglePopover(popover, newState) {
  popover.style.display = newState === 'open' ? 'block' : '';
  popover.dispatchEvent(Object.assign(new Event('beforetoggle'), { newState }));
}
HTMLElement.prototype.hidePopover = function () {
  togglePopover(this, 'closed');
};
addEventListener('click', ({ target }) => {
  const id = target.closest?.('[popovertarget]')?.getAttribute('popovertarget');
  if (id) togglePopover(document.getElementById(id), 'open');
});
