import { createRoot } from 'react-dom/client';
import { start } from './state/start.ts';
import { createGridStore, showError } from './state/store.ts';
import { messageOf } from './text/words.ts';
import { App } from './ui/App.tsx';
import './ui/styles/index.css';

/** How long the first picture waits for saved work, so that the sample does not flash before it. */
const PATIENCE_MS = 400;

const store = createGridStore();

const report = (error: unknown): void =>
  showError(
    store,
    `Something went wrong: ${messageOf(error)}. Your board is still here, and you can carry on.`,
  );
addEventListener('error', (event) => event.error && report(event.error));
addEventListener('unhandledrejection', (event) => report(event.reason));

void Promise.race([start(store).catch(report), new Promise((done) => setTimeout(done, PATIENCE_MS))]).then(
  () => createRoot(document.getElementById('root') as HTMLElement).render(<App store={store} />),
);
