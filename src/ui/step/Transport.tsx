import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide';
import { useEffect, type ComponentProps, type ReactNode } from 'react';
import { formatNumber } from '../../formats/words.ts';
import { JUMPS, nextNoted, type Jump } from '../../run/jumps.ts';
import type { Moment } from '../../run/moment.ts';
import { traitsOf } from '../../store/stepping.ts';
import { Button } from '../controls/Button.tsx';
import { focusPanel, usePageKeys } from '../keys.ts';
import { useActions, useGrid, useGridStore } from '../storeContext.ts';
import { jumpTo, play, togglePlaying } from './playing.ts';

const SPEEDS = [0.5, 1, 2, 4, 16, 100, 1000];

const KEYS: Partial<Record<string, Jump>> = {
  arrowleft: JUMPS.previous,
  pageup: JUMPS.previous,
  arrowright: JUMPS.next,
  pagedown: JUMPS.next,
  home: JUMPS.first,
  end: JUMPS.last,
  f: JUMPS.finishCall,
};

export function JumpButton({
  moment,
  jump,
  ...button
}: { moment: Moment; jump: Jump } & ComponentProps<typeof Button>): ReactNode {
  const store = useGridStore();
  return <Button {...button} inactive={jump(moment) === undefined} onClick={() => jumpTo(store, jump)} />;
}

function useStepKeys(): void {
  const store = useGridStore();
  const { sectionNote } = useGrid(traitsOf);
  usePageKeys(({ key, target, ctrlKey, metaKey, altKey }) => {
    const element = target instanceof Element ? target : document.body;
    // A slider and a list use all these keys themselves, and radio buttons the arrows.
    const taken = element.matches(key.startsWith('Arrow') ? 'select, input' : 'select, [type=range]');
    if (ctrlKey || metaKey || altKey || taken) return false;
    const jump = key.toLowerCase() === 'g' ? sectionNote && nextNoted(sectionNote) : KEYS[key.toLowerCase()];
    if (jump) jumpTo(store, jump);
    else if (key === ' ' && !element.matches('button, input')) togglePlaying(store);
    else return false;
    return true;
  });
}

/** A list or slider that the mouse has set gives the keys back, so that a presentation remote goes on stepping. */
function useKeysBack(): void {
  useEffect(() => {
    let byPointer = false;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('pointerdown', () => (byPointer = true), options);
    addEventListener('keydown', () => (byPointer = false), options);
    addEventListener(
      'change',
      ({ target }) =>
        byPointer &&
        (target as Element).matches('#panel > .row > *, .transport select, .memory-head input') &&
        focusPanel(),
      options,
    );
    return () => listening.abort();
  }, []);
}

export function Transport({ moment }: { moment: Moment }): ReactNode {
  const store = useGridStore();
  const playing = useGrid((state) => state.playing);
  const speed = useGrid((state) => state.speed);
  useStepKeys();
  useKeysBack();
  useEffect(() => (playing ? play(store, speed) : undefined), [store, playing, speed]);
  return (
    <div className="together transport">
      <JumpButton moment={moment} jump={JUMPS.first} label="First step" icon={SkipBack} iconOnly />
      <JumpButton
        moment={moment}
        jump={JUMPS.previous}
        label="Previous step"
        icon={ChevronLeft}
        iconOnly
        look="outlined"
      />
      <Button
        className="play"
        label={playing ? 'Pause' : 'Play'}
        icon={playing ? Pause : Play}
        look="primary"
        onClick={() => togglePlaying(store)}
      />
      <JumpButton
        moment={moment}
        jump={JUMPS.next}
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
  const total = formatNumber(replay.steps.length);
  return (
    <>
      <input
        type="range"
        aria-label="Step"
        min={1}
        max={replay.steps.length}
        value={index + 1}
        onChange={(event) => actions.goToStep(Number(event.target.value) - 1)}
      />
      <span className="hint step-count" style={{ width: `${2 * total.length + 7}ch` }}>
        Step {formatNumber(index + 1)} of {total}
      </span>
    </>
  );
}
