import { useEffect } from 'react';
import { isTextField } from './keys.ts';
import { useGridStore } from './storeContext.ts';

/** A paste outside a text field, or a dropped file, goes to the panel that can use it. */
export function usePasteAndDrop(): void {
  const { actions, getState } = useGridStore();
  useEffect(() => {
    function take(event: Event, data: DataTransfer | null, preferFile: boolean): void {
      const text = data?.getData('text/plain');
      const file = data?.files[0];
      // A spreadsheet puts both its text and a picture of it on the clipboard.
      const input = preferFile ? (file ?? text) : text || file;
      if (!input || event.defaultPrevented || (typeof input === 'string' && isTextField(event.target)))
        return;
      event.preventDefault();
      // A panel's own dialog would hide what the reader has to say.
      if (document.querySelector('#panel dialog')) return;
      if (getState().dialog) actions.importBoard(input);
      else if (typeof input === 'string') actions.takeText(input);
      else void actions.takeFiles([...(data?.files ?? [])]);
    }
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('paste', (event) => take(event, event.clipboardData, false), options);
    addEventListener('drop', (event) => take(event, event.dataTransfer, true), options);
    addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
      options,
    );
    return () => listening.abort();
  }, [actions, getState]);
}
