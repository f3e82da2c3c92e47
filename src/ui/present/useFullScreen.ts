import { useEffect } from 'react';
import { useGridStore, useSetting } from '../storeContext.ts';
import { leavePresent } from './togglePresent.ts';

/** Full screen takes up to about this long to end. */
const ENDING_MS = 1500;

const somethingIsOpen = (): boolean => document.querySelector('dialog[open], .popover > *, .paper') !== null;

/** Present and full screen end together, unless the browser left full screen at an Escape that closed something. */
export function useFullScreen(): void {
  const store = useGridStore();
  const presenting = useSetting('view') === 'present';
  useEffect(() => {
    if (!presenting) return;
    let closedAt = -Infinity;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener(
      'keydown',
      ({ key, timeStamp }) => {
        if (key === 'Escape' && somethingIsOpen()) closedAt = timeStamp;
      },
      options,
    );
    document.addEventListener(
      'fullscreenchange',
      ({ timeStamp }) => {
        if (!document.fullscreenElement && !somethingIsOpen() && timeStamp - closedAt > ENDING_MS)
          leavePresent(store);
      },
      options,
    );
    return () => {
      listening.abort();
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [store, presenting]);
}
