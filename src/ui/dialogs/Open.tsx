import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { FileButton } from '../controls/FileButton.tsx';
import { useGrid, useGridStore } from '../storeContext.ts';
import { ImportPreview } from './ImportPreview.tsx';
import { RecentBoards } from './RecentBoards.tsx';
import { SavedLectures } from './SavedLectures.tsx';
import './dialogs.css';

/** A text field stalls on more; a longer paste is read without being shown. */
const LONGEST_SHOWN = 200_000;

function caretToEnd(box: HTMLTextAreaElement | null): void {
  box?.setSelectionRange(box.value.length, box.value.length);
}

export default function Open(): ReactNode {
  const { actions, getState } = useGridStore();
  const preview = useGrid(({ dialog }) => (dialog?.name === 'open' ? dialog.preview : undefined));
  const text = useGrid((state) => state.typedBoard);
  const sentToRead = useRef<string>(null);
  // Text that has become a board is done with. Any other is there when the dialog opens again.
  useEffect(() => {
    const { lastSerial } = getState();
    return () => {
      const { history, typedBoard } = getState();
      const { kind, serial } = history.present.source;
      if (kind === 'imported' && serial > lastSerial && typedBoard === sentToRead.current)
        actions.typeBoard('');
    };
  }, [actions, getState]);

  function read(): void {
    sentToRead.current = text;
    actions.importBoard(text);
  }

  if (preview) return <ImportPreview {...preview} back={() => actions.openDialog('open')} />;
  return (
    <>
      <textarea
        data-first
        ref={caretToEnd}
        rows={8}
        aria-label="Text of a board"
        placeholder={
          'Type or paste a board, or a Java file that holds one:\n\nXX_X     1 0 1     {{true, false},\n_X_X     0 1 0      {false, true}}'
        }
        spellCheck={false}
        value={text}
        onChange={(event) => actions.typeBoard(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && read()}
        onPaste={(event) => {
          const pasted = event.clipboardData.getData('text/plain');
          if (pasted.length <= LONGEST_SHOWN) return;
          event.preventDefault();
          actions.importBoard(pasted);
        }}
      />
      <div className="row">
        <Button label="Read the board" look="primary" disabled={text.trim() === ''} onClick={read} />
        <FileButton label="Choose a file" onChoose={([file]) => actions.importBoard(file)} />
        <span className="hint">You can also paste or drop a board anywhere on the page.</span>
      </div>
      <SavedLectures />
      <RecentBoards />
    </>
  );
}
