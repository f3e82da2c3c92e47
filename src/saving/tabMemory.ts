/** What one tab remembers across a reload. */
export interface TabMemory {
  /** The saved board on show, and the same again if it is a spare one. */
  readonly showing?: string;
  readonly spare?: string;
  readonly owned: readonly string[];
  /** As in a link, with the address's fragment that they go with. */
  readonly settings?: string;
  readonly fragment?: string;
  readonly programOutput?: string;
}

const KEY = 'gridwalk';

export function recallTab(): TabMemory {
  try {
    const memory = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Partial<TabMemory>;
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    // A duplicated tab gets a copy of this memory, so only a reload may go on owning. With locks, it asks anew.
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
