import { useEffect, useState, type ReactNode } from 'react';
import type { Printout } from '../../formats/printout.ts';
import { sameBoardAndSettings } from '../../store/state.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Problem } from '../controls/Form.tsx';
import { useGridStore } from '../storeContext.ts';
import { collectText, lengthOf } from './download.ts';

// In characters. Longer text freezes the browser: the first on the clipboard, the second in a text field.
const MAX_CLIPBOARD = 32e6;
const MAX_BY_HAND = 500e3;

const COPY_JOB = 'copy';

/** The older way, which works over plain http and in most iframes. */
function copyByCommand(text: string): boolean {
  let written = false;
  const onCopy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    written = Boolean(event.clipboardData);
  };
  document.addEventListener('copy', onCopy);
  try {
    return document.execCommand('copy') && written;
  } catch {
    return false;
  } finally {
    document.removeEventListener('copy', onCopy);
  }
}

async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** Safari allows a write only during the click, but lets the text follow. */
async function toClipboardLater(text: Promise<string>): Promise<boolean> {
  try {
    const blob = text.then((whole) => new Blob([whole], { type: 'text/plain' }));
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return false;
  }
}

type Outcome = { copied?: boolean; problem?: string; byHand?: string };

/** `feedback` goes beside the button, and says what really happened. */
export function useCopy(): { copy(text: string | readonly Printout[]): void; feedback: ReactNode } {
  const store = useGridStore();
  const [outcome, setOutcome] = useState<Outcome>({});
  useEffect(() => {
    if (outcome.byHand !== undefined || !(outcome.copied || outcome.problem)) return;
    const clear = (): void => setOutcome({});
    const timer = outcome.copied ? setTimeout(clear, 2500) : undefined;
    // After a change, the clipboard no longer holds what is shown.
    const unsubscribe = store.subscribe((now, before) => sameBoardAndSettings(now, before) || clear());
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [store, outcome]);

  async function copyText(text: string): Promise<void> {
    if (await toClipboard(text)) setOutcome({ copied: true });
    else if (text.length <= MAX_BY_HAND) setOutcome({ byHand: text });
    else setOutcome({ problem: 'The browser refused the clipboard. Use Download instead.' });
  }

  function copy(text: string | readonly Printout[]): void {
    setOutcome({});
    // An earlier text that is still being written must not land on the clipboard after this one.
    store.jobs.cancel(COPY_JOB);
    if (typeof text === 'string') return void copyText(text);
    const length = lengthOf(text);
    if (length > MAX_CLIPBOARD) {
      const problem = `At about ${Math.round(length / 1e6)} MB, this is too long for the clipboard (${MAX_CLIPBOARD / 1e6} MB at most). Download gives all of it.`;
      return setOutcome({ problem });
    }
    let ready: string | undefined;
    const later = new Promise<string>((resolve) =>
      store.jobs.inSlices(collectText(text, String), {
        label: 'Writing the text',
        key: COPY_JOB,
        done: (chunks) => resolve((ready = chunks.join(''))),
      }),
    );
    if (ready !== undefined) return void copyText(ready);
    void toClipboardLater(later).then(async (copied) =>
      copied ? setOutcome({ copied }) : copyText(await later),
    );
  }

  const feedback = (
    <>
      <span className="copied" aria-live="polite">
        {outcome.copied && 'Copied'}
      </span>
      <Problem text={outcome.problem} />
      {outcome.byHand !== undefined && (
        <Dialog title="Copy it by hand" onClose={() => setOutcome({})}>
          <p>The browser refused the clipboard. The text is selected: press Ctrl+C, or ⌘C on a Mac.</p>
          <textarea
            data-first
            readOnly
            rows={12}
            aria-label="Selected text"
            value={outcome.byHand}
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </>
  );
  return { copy, feedback };
}
