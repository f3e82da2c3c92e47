import type { CheckSlice } from '../store/state.ts';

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
  /** The id of a board that takes the place of the link in `fragment`, if its write succeeded. */
  readonly replacesLink?: string;
  readonly askedToPersist?: boolean;
  /** Once a link has left the Java out, it stays out, whatever address the tab is given. */
  readonly javaLeftOut?: boolean;
}

/** What Check was given. */
export type Outputs = Pick<CheckSlice, 'programOutput' | 'outputFiles' | 'chosenFile'>;

const KEY = 'gridwalk';
/** Apart from the rest, since it may be too large to keep. */
const OUTPUTS_KEY = 'gridwalk-outputs';

const arrival = (): string | undefined =>
  (performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]).at(0)?.type;

/** After a reload, Back or Forward, as opposed to a new visit in the same tab. */
export const cameBack = (): boolean => arrival() === 'reload' || arrival() === 'back_forward';

export function recallTab(): TabMemory {
  try {
    const memory = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Partial<TabMemory>;
    // A duplicated tab gets a copy of sessionStorage, and must not write to the same boards. So only a reload keeps
    // `owned`.
    if (arrival() === 'back_forward') return { ...memory, spare: undefined, owned: [] };
    if (!cameBack()) return { showing: memory.showing, javaLeftOut: memory.javaLeftOut, owned: [] };
    return { ...memory, owned: memory.owned ?? [] };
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

export function recallOutputs(): Outputs | null {
  try {
    return JSON.parse(sessionStorage.getItem(OUTPUTS_KEY) ?? 'null') as Outputs | null;
  } catch {
    return null;
  }
}

export function rememberOutputs({ programOutput, outputFiles, chosenFile }: Outputs): void {
  try {
    sessionStorage.removeItem(OUTPUTS_KEY);
    sessionStorage.setItem(OUTPUTS_KEY, JSON.stringify({ programOutput, outputFiles, chosenFile }));
  } catch {
    // The browser keeps a few megabytes at most. Check is then empty after a reload.
  }
}
