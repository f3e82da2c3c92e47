import type { ReactNode } from 'react';
import { openBoard } from '../../state/changes.ts';
import { ONE_IDEA_EACH, SAMPLES, type Example } from '../../text/examples.ts';
import { boardFromSlashes } from '../../text/rows.ts';
import { DEFAULT_SETTINGS } from '../../text/settings.ts';
import { BoardCard } from '../board/BoardCard.tsx';
import { thumbnailOf } from '../lessons/lessons.ts';
import { useGridStore } from '../storeContext.ts';
import type { DialogProps } from './Dialogs.tsx';
import './dialogs.css';

export default function Examples({ close }: DialogProps): ReactNode {
  const store = useGridStore();
  function card({ title, lesson, rows }: Example): ReactNode {
    const board = boardFromSlashes(rows);
    // Each example is meant under the assignment's own rules.
    const { neighbours, asked, target } = DEFAULT_SETTINGS;
    function open(): void {
      openBoard(store, board, {
        source: { title, kind: 'made' },
        settings: { lesson, neighbours, asked, target },
      });
      close();
    }
    return (
      <BoardCard
        key={title}
        title={title}
        scene={thumbnailOf(board, { ...DEFAULT_SETTINGS, lesson })}
        onClick={open}
      />
    );
  }
  return (
    <>
      <h3>From the assignments</h3>
      <ul className="cards">{SAMPLES.map(card)}</ul>
      <h3>One idea each</h3>
      <ul className="cards">{ONE_IDEA_EACH.map(card)}</ul>
    </>
  );
}
