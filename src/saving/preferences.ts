import type { Store } from '../store/store.ts';

// What the user has chosen for every visit. docs/formats.md describes the record.

const KEY = 'gridwalk-preferences';
const FORMAT = 1;

interface Preferences {
  readonly introsDismissed?: readonly string[];
  readonly answersHidden?: boolean;
}

function read(): Preferences {
  try {
    const { format, ...preferences } = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    return format === FORMAT ? preferences : {};
  } catch {
    return {};
  }
}

function change(changes: Preferences): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, introsDismissed: [], ...read(), ...changes }));
  } catch {
    // Without storage, a preference lasts for one visit.
  }
}

/** Applies the stored preferences, and stores them whenever they change. */
export function keepPreferences({ actions, subscribe }: Store): void {
  const { introsDismissed, answersHidden } = read();
  if (Array.isArray(introsDismissed)) actions.dismissIntros(introsDismissed);
  if (answersHidden === true) actions.changeSettings({ showAnswers: false });
  subscribe(({ introsDismissed, showAnswers, history, view }, before) => {
    if (introsDismissed !== before.introsDismissed) change({ introsDismissed });
    // What a link or a slide hides or shows is not the user's choice for other visits.
    const isOwnChoice = history === before.history && !history.present.source.isSlide && view !== 'embed';
    if (showAnswers !== before.showAnswers && isOwnChoice) change({ answersHidden: !showAnswers });
  });
}
