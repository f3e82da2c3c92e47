import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide';
import { useEffect, type ComponentProps, type ReactNode } from 'react';
import { formatNumber } from '../../formats/words.ts';
import { JUMPS, type Jump } from '../../run/jumps.ts';
import { isLastStep, type Moment } from '../../run/moment.ts';
import { questionOf } from '../../store/questions.ts';
import { awaitsRun, knownSteps } from '../../store/stepping.ts';
import { Button } from '../controls/Button.tsx';
import { useActions, useGrid, useGridStore, useSetting } from '../storeContext.ts';
import { jumpTo, nextStep, play, previousStep, togglePlaying } from './playing.ts';
import { useStepKeys } from './useStepKeys.ts';

const SPEEDS = [1, 4, 50];

export function JumpButton({
  moment,
  jump,
  ...button
}: { moment: Moment; jump: Jump } & ComponentProps<typeof Button>): ReactNode {
  const store = useGridStore();
  const known = useGrid(knownSteps);
  return (
    <Button {...button} inactive={(jump(moment) ?? Infinity) >= known} onClick={() => jumpTo(store, jump)} />
  );
}

export function Transport({ moment }: { moment: Moment }): ReactNode {
  const store = useGridStore();
  const playing = useGrid((state) => state.playing);
  const waiting = useGrid(awaitsRun);
  const nextUnknown = useGrid((state) => state.step >= knownSteps(state));
  const asking = useGrid(questionOf) !== null;
  const answered = useGrid((state) => state.answered && !state.showAnswers);
  const speed = useGrid((state) => state.speed);
  useStepKeys();
  useEffect(() => (playing ? play(store, speed) : undefined), [store, playing, speed]);
  return (
    <div className="together transport">
      <JumpButton moment={moment} jump={JUMPS.first} label="First step" icon={SkipBack} iconOnly />
      <Button
        inactive={moment.index === 0 && !answered}
        onClick={() => previousStep(store)}
        label="Previous step"
        icon={ChevronLeft}
        iconOnly
        look="outlined"
      />
      <Button
        className="play"
        inactive={waiting}
        label={playing ? 'Pause' : 'Play'}
        icon={playing ? Pause : Play}
        look="primary"
        onClick={() => togglePlaying(store)}
      />
      <Button
        inactive={nextUnknown || (isLastStep(moment) && !asking)}
        onClick={() => nextStep(store)}
        label="Next step"
        icon={ChevronRight}
        iconOnly
        look="outlined"
      />
      <JumpButton moment={moment} jump={JUMPS.last} label="Last step" icon={SkipForward} iconOnly />
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => store.actions.setSpeed(Number(event.target.value))}
      >
        {SPEEDS.map((value) => (
          <option key={value} value={value}>
            {value}×
          </option>
        ))}
      </select>
    </div>
  );
}

export function StepSlider({ moment: { index, replay } }: { moment: Moment }): ReactNode {
  const actions = useActions();
  const showAnswers = useSetting('showAnswers');
  const waiting = useGrid(awaitsRun);
  const total = formatNumber(replay.steps.length);
  return (
    <>
      <input
        type="range"
        aria-label="Step"
        disabled={waiting}
        min={1}
        max={replay.steps.length}
        value={index + 1}
        onChange={(event) => actions.goToStep(Number(event.target.value) - 1)}
      />
      <span className="hint step-count" style={{ '--chars': `${2 * total.length + 7}ch` }}>
        Step {formatNumber(index + 1)}
        {showAnswers && !waiting && ` of ${total}`}
      </span>
    </>
  );
}
