import { createRoot } from 'react-dom/client';
import { messageOf } from './formats/words.ts';
import { keepPreferences } from './saving/preferences.ts';
import { Saving } from './saving/saving.ts';
import { start } from './saving/start.ts';
import { createGridStore } from './store/store.ts';
import { App } from './ui/App.tsx';
import './ui/styles/index.css';

/** How long the first picture waits for saved work, so that the sample does not flash before it. */
const PATIENCE_MS = 400;

const store = createGridStore();
const saving = new Saving(store);
keepPreferences(store);

const report = (error: unknown): void =>
  store.actions.showError(
    `Something went wrong: ${messageOf(error)}. Your board is still here, and you can carry on.`,
  );
addEventListener('error', (event) => event.error && report(event.error));
addEventListener('unhandledrejection', (event) => report(event.reason));

// In a browser that is too old, index.html has put a sentence in its place.
const root = document.getElementById('root');
if (root)
  void Promise.race([
    start(store, saving).catch(report),
    new Promise((done) => setTimeout(done, PATIENCE_MS)),
  ]).then(() => createRoot(root).render(<App store={store} saving={saving} />));
