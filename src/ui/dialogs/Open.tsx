import { useState, type ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { FileButton } from '../controls/FileButton.tsx';
import { useActions, useGrid } from '../storeContext.ts';
import { ImportPreview } from './ImportPreview.tsx';
import { RecentBoards } from './RecentBoards.tsx';
import './dialogs.css';

/** A text field stalls on more; a longer paste is read without being shown. */
const LONGEST_SHOWN = 200_000;

export default function Open(): ReactNode {
  const actions = useActions();
  const preview = useGrid(({ dialog }) => (dialog?.name === 'open' ? dialog.preview : undefined));
  const [text, setText] = useState('');
  if (preview) return <ImportPreview {...preview} back={() => actions.openDialog('open')} />;
  return (
    <>
      <textarea
        data-first
        rows={8}
        aria-label="Text of a board"
        placeholder={
          'Type or paste a board, or a Java file that holds one:\n\nXX_X     1 0 1     {{true, false},\n_X_X     0 1 0      {false, true}}'
        }
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) =>
          event.key === 'Enter' && (event.ctrlKey || event.metaKey) && actions.importBoard(text)
        }
        onPaste={(event) => {
          const pasted = event.clipboardData.getData('text/plain');
          if (pasted.length <= LONGEST_SHOWN) return;
          event.preventDefault();
          actions.importBoard(pasted);
        }}
      />
      <div className="row">
        <Button
          label="Read the board"
          look="primary"
          disabled={text.trim() === ''}
          onClick={() => actions.importBoard(text)}
        />
        <FileButton label="Choose a file" onChoose={([file]) => actions.importBoard(file)} />
        <span className="hint">You can also paste or drop a board anywhere on the page.</span>
      </div>
      <RecentBoards />
    </>
  );
}
