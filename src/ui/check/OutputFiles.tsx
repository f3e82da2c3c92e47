import { useEffect, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { boardOf } from '../../store/state.ts';
import { useActions, useGrid, useOption, useSetting } from '../storeContext.ts';
import { verdictAlone } from './HeldBack.tsx';

/** The files that were dropped, each with its verdict. Choosing one shows it. */
export function OutputFiles(): ReactNode {
  const actions = useActions();
  const files = useGrid((state) => state.outputFiles);
  const chosen = useGrid((state) => state.chosenFile);
  const texts = useGrid(useShallow((state) => state.outputFiles.map(({ text }) => text)));
  const board = useGrid(boardOf);
  const neighbours = useOption('neighbours');
  const showAnswers = useSetting('showAnswers');
  useEffect(
    () => (texts.length > 1 ? actions.judgeOutputFiles() : undefined),
    [actions, texts, board, neighbours],
  );
  if (files.length < 2) return files.length > 0 && <p className="hint">{files[0].name}</p>;
  return (
    <ul className="output-files" aria-label="Files">
      {files.map(({ name, text, headline }, index) => (
        <li key={index}>
          <button
            type="button"
            aria-pressed={index === chosen}
            disabled={text === undefined}
            onClick={() => actions.chooseOutputFile(index)}
          >
            <strong>{name}</strong>{' '}
            <span>{headline === undefined ? '…' : showAnswers ? headline : verdictAlone(headline)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
