/** What one tab remembers across a reload. */
export interface TabMemory {
  /** The saved board on show. */
  showing?: string;
  /** The saved boards that this tab may write to. No two tabs own the same one, so none overwrites another. */
  owned: string[];
  /** An owned board that is not worth keeping once another is shown. */
  spare?: string;
  /** As in a link, with the address's fragment that they go with. */
  settings?: string;
  fragment?: string;
  programOutput?: string;
}

const KEY = 'gridwalk';
/** How long a reloaded tab waits for its earlier self to let go of a board. */
const HANDOVER_MS = 300;

function recall(): TabMemory {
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

export const tab = recall();

export function rememberTab(): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(tab));
  } catch {
    // A reload then shows the newest saved board, which with one tab is the same.
  }
}

/** A board that was refused once stays so: its owner may have changed it since this tab read it. */
const asked = new Set<string>();

/**
 * Owns a saved board from now until the tab closes, unless another open tab does. Plain http has no locks, and
 * there a tab owns only the boards it made.
 */
export function claim(id: string): Promise<void> {
  return new Promise((settled) => {
    if (!navigator.locks || asked.has(id)) return settled();
    asked.add(id);
    const options =
      tab.settings !== undefined && id === tab.showing
        ? { signal: AbortSignal.timeout(HANDOVER_MS) }
        : { ifAvailable: true };
    navigator.locks
      .request(`gridwalk/${id}`, options, (lock) => {
        if (lock && !tab.owned.includes(id)) tab.owned.push(id);
        settled();
        return lock && new Promise(() => {});
      })
      .catch(() => settled());
  });
}
