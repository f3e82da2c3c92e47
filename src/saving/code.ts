import type { CodeSlice } from '../store/code.ts';
import type { Store } from '../store/store.ts';
import { cameBack } from './tabMemory.ts';
import { whyNotSaving } from './writer.ts';

// The user's Python, a record for each exercise. docs/formats.md describes it.

const PREFIX = 'gridwalk-code/';
const FORMAT = 1;
/** What only this tab shows: a visitor's code, and an instructor's exercise. */
const TAB_KEY = 'gridwalk-visitor';
const RUNNER_KEY = 'gridwalk-runner';

/** Undefined for a record that is damaged, or is from a newer Gridwalk. */
export function readDraft(record: string | null): string | undefined {
  try {
    const { format, text } = JSON.parse(record ?? '');
    return format === FORMAT && typeof text === 'string' ? text : undefined;
  } catch {
    return undefined;
  }
}

/** Saves each edit at once, and takes over those of other tabs, so that no tab writes over what it has not shown. */
export function keepCode({ actions, getState, subscribe }: Store): void {
  const known = new Map<string, string | null>();
  function load(): void {
    const drafts = { ...getState().drafts };
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
      const record = localStorage.getItem(key);
      const text = readDraft(record);
      if (text === undefined || record === known.get(key)) continue;
      known.set(key, record);
      drafts[key.slice(PREFIX.length)] = text;
    }
    actions.restoreCode({ drafts });
  }

  function save(name: string, text: string): void {
    const key = PREFIX + name;
    const stored = localStorage.getItem(key);
    if (readDraft(stored) === text) return;
    if (stored !== null && stored !== known.get(key)) {
      // The news of another tab's edit has not come yet, or the record cannot be read. Both texts are kept.
      const theirs = readDraft(stored);
      if (theirs === undefined) throw new Error('the saved code is damaged, or a newer Gridwalk saved it');
      known.set(key, stored);
      return actions.restoreCode({
        drafts: { ...getState().drafts, [name]: theirs },
        visitor: { key: name, text, from: 'this tab, while another changed yours' },
      });
    }
    const record = JSON.stringify({ format: FORMAT, text });
    localStorage.setItem(key, record);
    known.set(key, record);
  }

  try {
    load();
    if (cameBack())
      actions.restoreCode(JSON.parse(sessionStorage.getItem(TAB_KEY) ?? '{}') as Partial<CodeSlice>);
  } catch {
    // Without storage there is nothing to bring back. The first edit says that it is not saved.
  }
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && load());
  subscribe(({ drafts, visitor, custom, view }, before) => {
    if (view === 'embed') return;
    try {
      if (visitor !== before.visitor || custom !== before.custom)
        sessionStorage.setItem(TAB_KEY, JSON.stringify({ visitor, custom }));
      if (drafts !== before.drafts)
        for (const name in drafts) if (drafts[name] !== before.drafts[name]) save(name, drafts[name]);
    } catch (error) {
      actions.reportSaving(whyNotSaving(error));
    }
  });
}

/** The secret of the runner that serves this page. It leaves the address at once, so that no copied link holds it. */
export function takeRunnerSecret(): string | undefined {
  const [taken, secret] = /^#runner=(\w+)&?/.exec(location.hash) ?? [];
  if (taken) history.replaceState(null, '', `#${location.hash.slice(taken.length)}`);
  try {
    if (secret) sessionStorage.setItem(RUNNER_KEY, secret);
    return sessionStorage.getItem(RUNNER_KEY) ?? undefined;
  } catch {
    return secret;
  }
}
