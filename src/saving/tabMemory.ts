/** What one tab remembers across a reload. */
export interface TabMemory {
  /** The id of the saved board on show. */
  readonly showing?: string;
  /** The same id, if that board is `spare` (see `Phase` in machine.ts). */
  readonly spare?: string;
  readonly owned: readonly string[];
  /** In a link's `key=value&…` form. */
  readonly settings?: string;
  /** The address's fragment when `settings` was noted. */
  readonly fragment?: string;
  readonly programOutput?: string;
}

const KEY = 'gridwalk';

export function recallTab(): TabMemory {
  try {
    const memory = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Partial<TabMemory>;
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    // A duplicated tab gets a copy of sessionStorage, and must not write to the same boards. So only a reload keeps
    // `owned`, and only where there are no Web Locks to ask for again.
    if (arrival?.type !== 'reload') return { showing: memory.showing, owned: [] };
    return { ...memory, owned: (!navigator.locks && memory.owned) || [] };
  } catch {
    return { owned: [] };
  }
}

export function rememberTab(memory: TabMemory): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // A reload then shows the newest saved board, which with one tab is the same.
  }
}
