import type { Store } from '../store/store.ts';

// What the user has chosen for every visit. docs/formats.md describes the record.

const KEY = 'gridwalk-preferences';
const FORMAT = 1;

/** Applies the stored preferences, and stores them whenever they change. Without storage, they last for one visit. */
export function keepPreferences({ actions, subscribe }: Store): void {
  try {
    const { format, introsDismissed } = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    if (format === FORMAT && Array.isArray(introsDismissed)) actions.dismissIntros(introsDismissed);
  } catch {
    // The introductions are shown.
  }
  subscribe(({ introsDismissed }, before) => {
    try {
      if (introsDismissed !== before.introsDismissed)
        localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, introsDismissed }));
    } catch {
      // They come back at the next visit.
    }
  });
}
