import { Link, Plus, Undo2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { whyTooLong } from '../../formats/lecture.ts';
import type { Slide } from '../../store/lecture.ts';
import { Button } from '../controls/Button.tsx';
import { Problem } from '../controls/Form.tsx';
import { SavingWarning } from '../Messages.tsx';
import { PrintButtons } from '../paper/PrintButtons.tsx';
import { useActions, useGrid } from '../storeContext.ts';
import { SlideItem } from './SlideItem.tsx';
import './dialogs.css';
import './lectureEditor.css';

export default function LectureEditor(): ReactNode {
  const actions = useActions();
  const lecture = useGrid((state) => state.lecture);
  // Slides as they were before they were deleted, or had their view replaced.
  const [earlier, setEarlier] = useState<{ slide: Slide; index: number }[]>([]);
  const [tooLong, setTooLong] = useState<string>();
  if (!lecture) return null;
  const { title, slides, record } = lecture;
  const last = earlier.at(-1);
  return (
    <>
      <div className="row">
        <input
          type="text"
          className="lecture-title"
          aria-label="Title of the lecture"
          placeholder="Untitled"
          value={title}
          onChange={({ target: { value } }) => {
            const why = whyTooLong('title', value);
            setTooLong(why);
            if (!why) actions.changeLecture({ title: value });
          }}
        />
        <PrintButtons />
        <Button
          label="Share the lecture"
          icon={Link}
          look="outlined"
          onClick={() => actions.openDialog('share')}
        />
      </div>
      <Problem text={tooLong} />
      <SavingWarning />
      <p className="hint">
        {record ? 'Each change is saved in this browser, under Open.' : 'A change makes a copy of your own.'}{' '}
        For another slide, close this, set up the board and the panel, and press Add this view.
      </p>
      <ol className="slides" aria-label="Slides">
        {slides.map((slide, index) => (
          <SlideItem
            key={slide.key}
            slide={slide}
            index={index}
            count={slides.length}
            current={index === lecture.index}
            keep={() => setEarlier([...earlier, { slide, index }])}
          />
        ))}
      </ol>
      <div className="row editor-foot">
        <Button
          label="Add the current view"
          icon={Plus}
          look="outlined"
          once
          onClick={() => void actions.addSlide()}
        />
        {last && (
          <Button
            label={`Bring slide ${last.index + 1} back`}
            icon={Undo2}
            look="outlined"
            onClick={() => {
              setEarlier(earlier.slice(0, -1));
              actions.restoreSlide(last.index, last.slide);
            }}
          />
        )}
        <Button label="Done" look="primary" onClick={() => actions.closeDialog()} />
      </div>
    </>
  );
}
