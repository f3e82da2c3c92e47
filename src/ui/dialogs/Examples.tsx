import { Plus } from 'lucide';
import type { ReactNode } from 'react';
import { readLink } from '../../formats/link.ts';
import { boardFromSlashes } from '../../formats/rows.ts';
import type { BuiltInLecture, Example } from '../../lessons/lesson.ts';
import { LESSONS } from '../../lessons/lessons.ts';
import { DEFAULT_OPTIONS, DEFAULT_SETTINGS, SETTING_FIELDS, USUAL_QUESTION } from '../../lessons/settings.ts';
import { BUILT_IN_LECTURES } from '../../store/builtInLectures.ts';
import { BoardCard } from '../board/BoardCard.tsx';
import { Icon } from '../controls/Icon.tsx';
import { thumbnailOf, viewsOf } from '../lessons/views.ts';
import { useActions } from '../storeContext.ts';
import { SavedLectures } from './SavedLectures.tsx';
import './dialogs.css';

function LectureCard({ lecture }: { lecture: BuiltInLecture }): ReactNode {
  const actions = useActions();
  const { board, settings } = readLink(lecture.slides[0].view, SETTING_FIELDS);
  const { lesson, showAnswers, ...options } = { ...DEFAULT_SETTINGS, ...settings };
  return (
    board && (
      <BoardCard
        title={lecture.title}
        size={{ width: 132, height: 76 }}
        scene={
          showAnswers
            ? thumbnailOf(board, { ...DEFAULT_SETTINGS, lesson })
            : viewsOf(lesson).bare(board, options)
        }
        onClick={() => void actions.openLecture(lecture, { builtIn: lecture.id })}
      />
    )
  );
}

type Kind = 'samples' | 'ideas';

export default function Examples(): ReactNode {
  const actions = useActions();
  function card(kind: Kind, lesson: string, { title, rows }: Example): ReactNode {
    const board = boardFromSlashes(rows);
    function open(): void {
      // Each example is meant under the assignment's own rules, and a sample gives the instructor's very text.
      const settings = { lesson, ...(kind === 'samples' ? DEFAULT_OPTIONS : USUAL_QUESTION) };
      actions.openBoard(board, { source: { title, kind: 'made' }, settings });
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
  const cards = (kind: Kind): ReactNode => (
    <ul className="cards">
      {LESSONS.flatMap((lesson) => lesson[kind].map((example) => card(kind, lesson.id, example)))}
    </ul>
  );
  return (
    <>
      <h3>Lectures</h3>
      <ul className="cards">
        {BUILT_IN_LECTURES.map((lecture) => (
          <LectureCard key={lecture.id} lecture={lecture} />
        ))}
        <li>
          <button
            type="button"
            className="card new-lecture"
            onClick={({ detail }) => detail < 2 && void actions.addSlide(true)}
          >
            <Icon shape={Plus} />
            Make your own
            <span className="hint">The current view is its first slide.</span>
          </button>
        </li>
      </ul>
      <SavedLectures />
      <h3>From the assignments</h3>
      {cards('samples')}
      <h3>One idea each</h3>
      {cards('ideas')}
    </>
  );
}
