/** What one tab remembers across a reload. */
export interface TabMemory {
  /** The saved board on show. */
  showing?: string;
  /** The saved boards that this tab made. It writes to no others, so tabs cannot overwrite each other. */
  owned: string[];
  /** An owned board that is not worth keeping once another is shown. */
  spare?: string;
  /** As in a link. */
  settings?: string;
}

const KEY = 'gridwalk';

export function recallTab(): TabMemory {
  try {
    const memory = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Partial<TabMemory>;
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    // A duplicated tab gets a copy of this memory, so only a reload may go on owning.
    const reloaded = arrival?.type === 'reload' && Array.isArray(memory.owned);
    return reloaded ? { owned: [], ...memory } : { showing: memory.showing, owned: [] };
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
