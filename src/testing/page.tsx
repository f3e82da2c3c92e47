import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Saving } from '../saving/saving.ts';
import { App } from '../ui/App.tsx';
import { testStore } from './store.ts';

export async function open(fragment = '') {
  const store = testStore();
  await store.actions.openLink(fragment);
  render(<App store={store} saving={new Saving(store)} />);
  return Object.assign(userEvent.setup(), { store });
}

export const button = (name) => screen.getByRole('button', { name });
export const field = (name) => screen.getByRole('textbox', { name });
export const summary = () => screen.getByRole('status', { name: 'Board summary' }).textContent;
export const output = () => screen.getByRole('region', { name: 'Printed text' }).textContent;
export const cellNames = () => screen.getAllByRole('gridcell').map((cell) => cell.getAttribute('aria-label'));

export async function type(user, name, text) {
  await user.clear(field(name));
  await user.type(field(name), text);
}
