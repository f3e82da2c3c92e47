import type { Context } from '../context.ts';

/** `index` counts from 0. Taking a step by hand stops the playing. */
export const goToStep = (store: Context, index: number, playing = false): void =>
  store.setState({ step: index + 1, playing });

export const pause = (store: Context): void => store.setState({ playing: false });

export const setSpeed = (store: Context, speed: number): void => store.setState({ speed });
