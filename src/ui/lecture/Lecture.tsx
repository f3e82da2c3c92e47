import type { ComponentType, ReactNode } from 'react';
import { couldNotLoad } from '../../formats/words.ts';
import type { OpenLecture } from '../../store/lecture.ts';
import { Problem } from '../controls/Form.tsx';
import { Lazy, lazyPart } from '../controls/Lazy.tsx';
import { useGrid } from '../storeContext.ts';

type Parts = Record<'Bar' | 'Caption' | 'SlideButtons' | 'Sheets', ComponentType<{ lecture: OpenLecture }>>;

const PARTS = lazyPart<Parts>(() => import('./index.ts'));

/** One part of the open lecture, or else `children`. The parts load when a lecture is first opened. */
export function Lecture({ part, children }: { part: keyof Parts; children?: ReactNode }): ReactNode {
  const lecture = useGrid((state) => state.lecture);
  if (!lecture) return children;
  return (
    <Lazy part={PARTS} failed={part !== 'SlideButtons' && <Problem text={couldNotLoad('The lecture')} />}>
      {({ [part]: Part }) => <Part lecture={lecture} />}
    </Lazy>
  );
}
