import type { ReactNode } from 'react';
import { boardFromSlashes } from '../../formats/rows.ts';
import type { Example } from '../../lessons/lesson.ts';
import { LESSONS } from '../../lessons/lessons.ts';
import { DEFAULT_SETTINGS, USUAL_QUESTION } from '../../lessons/settings.ts';
import { BoardCard } from '../board/BoardCard.tsx';
import { thumbnailOf } from '../lessons/views.ts';
import { useActions } from '../storeContext.ts';
import './dialogs.css';

export default function Examples(): ReactNode {
  const actions = useActions();
  function card(lesson: string, { title, rows }: Example): ReactNode {
    const board = boardFromSlashes(rows);
    function open(): void {
      // Each example is meant under the assignment's own rules.
      actions.openBoard(board, { source: { title, kind: 'made' }, settings: { lesson, ...USUAL_QUESTION } });
      actions.closeDialog();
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
  const cards = (kind: 'samples' | 'ideas'): ReactNode => (
    <ul className="cards">
      {LESSONS.flatMap((lesson) => lesson[kind].map((example) => card(lesson.id, example)))}
    </ul>
  );
  return (
    <>
      <h3>From the assignments</h3>
      {cards('samples')}
      <h3>One idea each</h3>
      {cards('ideas')}
    </>
  );
}
