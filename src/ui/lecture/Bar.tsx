import { ChevronsLeft, ChevronsRight, ListOrdered, Plus, X } from 'lucide';
import type { ReactNode } from 'react';
import { sameBoard } from '../../engine/board.ts';
import { writeFields } from '../../formats/fields.ts';
import { titleOf } from '../../formats/lecture.ts';
import { OPTION_FIELDS } from '../../lessons/settings.ts';
import type { OpenLecture, Slide } from '../../store/lecture.ts';
import { boardOf, type State } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { useShownOnChange } from '../keys.ts';
import { useActions, useGrid, useGridStore, useSetting } from '../storeContext.ts';
import { goOn, nextMove, turnSlide, useLectureKeys } from './remote.ts';

interface Props {
  readonly lecture: OpenLecture;
}

/** A slide's answer is true only of its own board and options. */
const showsAnswerOf = ({ board, settings }: Slide, state: State): boolean =>
  state.showAnswers &&
  !settings.showAnswers &&
  state.lesson === settings.lesson &&
  sameBoard(boardOf(state), board) &&
  writeFields(OPTION_FIELDS, state.options) === writeFields(OPTION_FIELDS, settings);

export function Caption({ lecture: { slides, index } }: Props): ReactNode {
  const slide = slides[index];
  const text = useGrid((state) => (showsAnswerOf(slide, state) && slide.answer) || slide.caption);
  useLectureKeys();
  const shown = useShownOnChange<HTMLParagraphElement>(`${index} ${text === slide.caption}`, true);
  return (
    <p
      ref={shown}
      className={text === slide.caption ? 'slide-caption' : 'slide-caption answer'}
      role="status"
      aria-label="Caption"
    >
      {text}
    </p>
  );
}

export function SlideButtons({ lecture: { slides, index } }: Props): ReactNode {
  const store = useGridStore();
  return (
    <div className="together slide-buttons">
      <Button
        label="Previous slide"
        icon={ChevronsLeft}
        iconOnly
        inactive={index === 0}
        aria-keyshortcuts="Shift+N"
        onClick={() => turnSlide(store, -1)}
      />
      <span className="slide-count">
        <span className="unseen">Slide </span>
        {index + 1}/{slides.length}
      </span>
      <Button
        label="Next slide"
        icon={ChevronsRight}
        iconOnly
        inactive={index === slides.length - 1}
        aria-keyshortcuts="N"
        onClick={() => turnSlide(store, 1)}
      />
    </div>
  );
}

/** The one button that a student needs: it does what the remote would, and shows an answer before leaving its slide. */
function GoOnButton({ lecture: { slides, index } }: Props): ReactNode {
  const store = useGridStore();
  const move = useGrid(nextMove);
  const reveals = !useSetting('showAnswers') && move !== 'step' && !slides[index].settings.showAnswers;
  return (
    <Button
      className="go-on"
      label={reveals ? 'Show the answer' : move === 'none' ? 'The end' : 'Continue'}
      look="primary"
      inactive={move === 'none' && !reveals}
      onClick={() => (reveals ? store.actions.toggleAnswers() : goOn(store))}
    />
  );
}

/** The lecture's place in the page, above the board. Present shows the caption and the buttons in its own bar. */
export function Bar({ lecture }: Props): ReactNode {
  const actions = useActions();
  const embedded = useSetting('view') === 'embed';
  return (
    <section className="lecture-bar" aria-label="Lecture">
      <div>
        <h2>{titleOf(lecture)}</h2>
        <Caption lecture={lecture} />
      </div>
      <div className="lecture-buttons">
        <SlideButtons lecture={lecture} />
        <GoOnButton lecture={lecture} />
        {!embedded && (
          <div className="together">
            {lecture.record && (
              <Button label="Add this view" icon={Plus} once onClick={() => void actions.addSlide()} />
            )}
            <Button label="Edit slides" icon={ListOrdered} onClick={() => actions.openDialog('lecture')} />
            <Button label="Close the lecture" icon={X} iconOnly onClick={() => actions.closeLecture()} />
          </div>
        )}
      </div>
    </section>
  );
}
