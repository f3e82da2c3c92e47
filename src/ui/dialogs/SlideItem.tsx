import { ArrowDown, ArrowUp, RefreshCw, Trash2 } from 'lucide';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { whyTooLong } from '../../formats/lecture.ts';
import { readWhole } from '../../formats/numbers.ts';
import { messageOf } from '../../formats/words.ts';
import { lessonOf } from '../../lessons/lessons.ts';
import { hasSteps, LAST_STEP, type Settings } from '../../lessons/settings.ts';
import type { Slide } from '../../store/lecture.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { Button } from '../controls/Button.tsx';
import { Field, useDraft } from '../controls/Field.tsx';
import { Problem } from '../controls/Form.tsx';
import { thumbnailOf, viewsOf } from '../lessons/views.ts';
import { useActions, useGridStore, useSetting } from '../storeContext.ts';

interface Props {
  readonly slide: Slide;
  readonly index: number;
  readonly count: number;
  /** It is the slide on show. */
  readonly current: boolean;
  /** Called before a change that the user may want to take back. */
  keep(): void;
}

function describeView({ lesson, panel, mistake, step, showAnswers }: Settings): string {
  const place = { output: 'Output', step: `from step ${step}`, code: 'My code', check: 'Check' }[panel];
  const parts = [
    lessonOf(lesson).title,
    panel === 'step' && mistake && 'with a mistake',
    !showAnswers && 'answers hidden',
    place,
  ];
  return parts.filter(Boolean).join(', ');
}

function LastStepField({ slide, index }: Pick<Props, 'slide' | 'index'>): ReactNode {
  const store = useGridStore();
  const { actions } = store;
  const [text, setText] = useDraft(String(slide.lastStep ?? ''));
  const [problem, setProblem] = useState('');
  // The click that finds a problem may be the one that closes the dialog.
  useEffect(
    () => () => {
      if (problem && !store.getState().dialog)
        actions.showError(`Slide ${index + 1} keeps its last step. ${problem}`);
    },
    [store, actions, problem, index],
  );
  function apply(): void {
    try {
      const lastStep =
        text.trim() === '' ? undefined : readWhole('The last step', text, slide.settings.step, 1e9);
      if (lastStep !== slide.lastStep) actions.changeSlide(index, { lastStep });
      setProblem('');
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  return (
    <>
      <Field
        label="to step"
        aria-label={`Slide ${index + 1} goes to step`}
        placeholder="end"
        value={text}
        onChange={setText}
        onBlur={apply}
        onKeyDown={(event) => event.key === 'Enter' && apply()}
      />
      <Problem text={problem} />
    </>
  );
}

/** One slide in the lecture's list, with what can be changed about it. */
export function SlideItem({ slide, index, count, current, keep }: Props): ReactNode {
  const actions = useActions();
  const { board, settings } = slide;
  const scene = useMemo(
    () =>
      settings.showAnswers ? thumbnailOf(board, settings) : viewsOf(settings.lesson).bare(board, settings),
    [board, settings],
  );
  // The list may be opened in front of a class that is still guessing, or has yet to see this slide.
  const showAnswers = useSetting('showAnswers');
  const [answerShown, setAnswerShown] = useState((current && showAnswers) || !slide.answer);
  const [tooLong, setTooLong] = useState<string>();
  const name = `slide ${index + 1}`;
  const textBox = (field: 'caption' | 'answer', label: string, placeholder: string): ReactNode => (
    <textarea
      rows={field === 'caption' ? 2 : 1}
      data-first={(current && field === 'caption') || undefined}
      aria-label={`${label} of ${name}`}
      placeholder={placeholder}
      value={slide[field] ?? ''}
      onChange={({ target: { value } }) => {
        const why = whyTooLong(field, value);
        setTooLong(why);
        if (!why) actions.changeSlide(index, { [field]: value });
      }}
    />
  );
  const mover = (direction: 'up' | 'down', to: number): ReactNode => (
    <Button
      label={`Move ${name} ${direction}`}
      icon={direction === 'up' ? ArrowUp : ArrowDown}
      iconOnly
      inactive={to < 0 || to >= count}
      onClick={({ currentTarget }) => {
        flushSync(() => actions.moveSlide(index, to));
        // A button that moves in the page loses the focus.
        currentTarget.focus();
      }}
    />
  );
  return (
    <li aria-current={current || undefined}>
      <button
        type="button"
        className="card"
        aria-label={`Show ${name}`}
        onClick={() => {
          actions.goToSlide(index);
          actions.closeDialog();
        }}
      >
        <Thumbnail scene={scene} width={84} height={64} />
        {index + 1}
      </button>
      <div className="slide-fields">
        {textBox('caption', 'Caption', 'Caption')}
        {!settings.showAnswers &&
          (answerShown ? (
            textBox('answer', 'Answer', 'What the caption says once the answers are shown (optional)')
          ) : (
            <div>
              <Button
                label={`Edit the answer of ${name}`}
                look="outlined"
                onClick={() => setAnswerShown(true)}
              />
            </div>
          ))}
        <Problem text={tooLong} />
        <div className="row">
          <span className="hint">{describeView(settings)}</span>
          {hasSteps(settings.panel) && settings.step < LAST_STEP && (
            <LastStepField slide={slide} index={index} />
          )}
          <div className="together">
            <Button
              label={`Put the current view on ${name}`}
              icon={RefreshCw}
              iconOnly
              onClick={() => {
                keep();
                void actions.replaceView(index);
              }}
            />
            {mover('up', index - 1)}
            {mover('down', index + 1)}
            <Button
              label={`Delete ${name}`}
              icon={Trash2}
              iconOnly
              inactive={count === 1}
              once
              onClick={() => {
                keep();
                actions.deleteSlide(index);
              }}
            />
          </div>
        </div>
      </div>
    </li>
  );
}
