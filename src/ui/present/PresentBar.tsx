import { Ellipsis, LayoutGrid, X } from 'lucide';
import { useEffect, useState, type ReactNode, type Ref } from 'react';
import { lessonOf } from '../../lessons/lessons.ts';
import { AnswersButton } from '../AnswersButton.tsx';
import { Button } from '../controls/Button.tsx';
import { Lecture } from '../lecture/Lecture.tsx';
import { useGridStore, useSetting } from '../storeContext.ts';
import { togglePresent } from './togglePresent.ts';

/** The top of Present: the caption, and the drawer that covers it while the controls are wanted. */
export function PresentBar({ drawer }: { drawer: Ref<HTMLDivElement> }): ReactNode {
  const store = useGridStore();
  const inCode = useSetting('panel') === 'code';
  const { title, coordinates } = lessonOf(useSetting('lesson'));
  const [pinned, setPinned] = useState(false);
  const [pointedAt, setPointedAt] = useState(false);
  // A new slide shows its caption, wherever the pointer was left.
  useEffect(
    () =>
      store.subscribe((now, before) => {
        if (now.lecture === before.lecture) return;
        setPointedAt(false);
        setPinned(false);
      }),
    [store],
  );
  return (
    <div className="present-bar">
      <div className="heading">
        <Lecture part="Caption">
          <p className="slide-caption">
            <strong>{title}.</strong> {!inCode && <span className="hint">{coordinates}</span>}
          </p>
        </Lecture>
        <div
          ref={drawer}
          role="group"
          aria-label="Controls"
          className={pinned || pointedAt ? 'drawer open' : 'drawer'}
          onPointerMove={() => setPointedAt(true)}
          onPointerLeave={() => setPointedAt(false)}
        >
          <Button
            className="examples"
            label="Examples"
            icon={LayoutGrid}
            onClick={() => store.actions.openDialog('examples')}
          />
        </div>
      </div>
      <div className="essentials">
        <div className="together">
          <Button
            label="Show the controls"
            icon={Ellipsis}
            iconOnly
            aria-pressed={pinned}
            onClick={() => setPinned(!pinned)}
          />
          <AnswersButton iconOnly />
          <Button
            label="Leave full screen"
            icon={X}
            iconOnly
            aria-keyshortcuts="Escape"
            onClick={() => togglePresent(store)}
          />
        </div>
        <Lecture part="SlideButtons" />
      </div>
    </div>
  );
}
