import { useEffect } from 'react';
import { JUMPS, nextNoted, type Jump } from '../../run/jumps.ts';
import { traitsOf } from '../../store/stepping.ts';
import type { Store } from '../../store/store.ts';
import { focusPanel, usePageKeys, useRemote } from '../keys.ts';
import { useGrid, useGridStore } from '../storeContext.ts';
import { jumpTo, nextStep, previousStep, togglePlaying } from './playing.ts';

const jumping = (jump: Jump) => (store: Store) => jumpTo(store, jump);

const KEYS: Partial<Record<string, (store: Store) => void>> = {
  arrowleft: previousStep,
  arrowright: nextStep,
  home: jumping(JUMPS.first),
  end: jumping(JUMPS.last),
  f: jumping(JUMPS.finishCall),
  g(store) {
    const { sectionNote } = traitsOf(store.getState());
    if (sectionNote) jumpTo(store, nextNoted(sectionNote));
  },
};

/** A list or slider that the mouse has set gives the keys back, so that the arrows go on stepping. */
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
        (target as Element).matches('.program > *, .timeline :is(input, select), .memory-head input') &&
        focusPanel(),
      options,
    );
    return () => listening.abort();
  }, []);
}

export function useStepKeys(): void {
  const store = useGridStore();
  useKeysBack();
  // A lecture has its own idea of what comes next.
  const inLecture = useGrid((state) => state.lecture !== null);
  useRemote(inLecture ? null : (forwards) => (forwards ? nextStep : previousStep)(store));
  usePageKeys(({ key, target, ctrlKey, metaKey, altKey }) => {
    const element = target instanceof Element ? target : document.body;
    // A slider and a list use all these keys themselves, and radio buttons the arrows.
    const taken = element.matches(key.startsWith('Arrow') ? 'select, input' : 'select, [type=range]');
    const action = key === ' ' && !element.matches('button, input') ? togglePlaying : KEYS[key.toLowerCase()];
    if (ctrlKey || metaKey || altKey || taken || !action || (inLecture && key.startsWith('Arrow')))
      return false;
    action(store);
    return true;
  });
}
