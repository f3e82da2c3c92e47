import { checkTexts, readLecture, titleOf, type StoredLecture } from '../../formats/lecture.ts';
import { messageOf, UNCHANGED } from '../../formats/words.ts';
import type { Settings } from '../../lessons/settings.ts';
import { draftKeyOf } from '../code.ts';
import type { Context } from '../context.ts';
import { freshId } from '../freshId.ts';
import { beforeSlides, showsSlide } from '../history.ts';
import { readSlides, type OpenLecture, type Slide } from '../lecture.ts';
import type { State } from '../state.ts';
import { moveInHistory, openBoard } from './board.ts';
import { openExercise } from './code.ts';
import { inform, showError } from './messages.ts';

// Opening a lecture, and going through it.

const A_SLIDE = 'a slide';

function dropSlideCode(store: Context): void {
  if (store.getState().visitor?.from === A_SLIDE) store.setState({ visitor: null, live: null, method: null });
}

/** Without Python of its own, a slide of My code shows the user's. */
function showCode(store: Context, { exercise, python }: Slide['code'] = {}): void {
  function show(): void {
    const state = store.getState();
    const visitor = python && state.showJava ? { key: draftKeyOf(state), text: python, from: A_SLIDE } : null;
    store.setState({ visitor, opened: null, live: null, method: null });
  }
  if (exercise) openExercise(store, exercise, show);
  else show();
}

function openSlide(
  store: Context,
  lecture: OpenLecture,
  changes: Partial<Settings>,
  opened?: () => void,
  keepsCode = false,
): void {
  const { board, settings, code } = lecture.slides[lecture.index];
  const { view, showJava } = store.getState();
  openBoard(store, board, {
    source: { title: `${titleOf(lecture)}, slide ${lecture.index + 1}`, kind: 'link', isSlide: true },
    settings: { ...settings, view, showJava, ...changes },
    opened() {
      store.setState({ lecture, notice: null, answered: false, playing: false });
      if (settings.panel !== 'code') dropSlideCode(store);
      else if (!keepsCode) showCode(store, code);
      opened?.();
    },
  });
}

/** Shows a slide as it was made, whatever has been drawn or revealed since. */
export function goToSlide(store: Context, index: number, step?: number): void {
  const { lecture } = store.getState();
  const slide = lecture?.slides[index];
  // Turning to a slide is the lecturer's own way to show what it shows, just as H is.
  if (slide)
    openSlide(store, { ...lecture, index }, step ? { step } : {}, () =>
      store.setState({ showAnswers: slide.settings.showAnswers }),
    );
}

interface Opening extends Partial<Pick<OpenLecture, 'index' | 'builtIn' | 'record' | 'changes'>> {
  readonly settings?: Partial<Settings>;
  /** After a reload, the slide is as it was left: its answer shown or not, and its code edited. */
  readonly isResumed?: boolean;
}

/** Throws if a slide cannot be read, and then leaves the page as it was. */
export async function openLecture(
  store: Context,
  stored: StoredLecture,
  { index = 0, settings = {}, changes = 0, isResumed, ...origin }: Opening = {},
): Promise<void> {
  const slides = await readSlides(stored);
  const lecture = {
    ...origin,
    title: stored.title,
    slides,
    index: Math.min(index, slides.length - 1),
    changes,
  };
  const early = slides.findIndex((slide) => (slide.lastStep ?? Infinity) < slide.settings.step);
  function opened(): void {
    store.setState({ dialog: null, ...(isResumed && { showAnswers: settings.showAnswers }) });
    if (early >= 0)
      inform(
        store,
        `Slide ${early + 1} has a "lastStep" before its first step, so it shows only that first step.`,
      );
  }
  openSlide(
    store,
    lecture,
    { ...settings, ...(stored.java === false && { showJava: false }) },
    opened,
    isResumed,
  );
}

/** A lecture from a file is saved at once, like a board from one. */
export async function importLecture(store: Context, text: string): Promise<void> {
  try {
    await openLecture(store, checkTexts(readLecture(text)), {
      record: { id: freshId(), writer: freshId() },
      changes: 1,
    });
  } catch (error) {
    showError(store, `This lecture cannot be opened. ${messageOf(error)} ${UNCHANGED}`);
  }
}

/** Leaves the board as it is. */
export const setLecture = (store: Context, lecture: OpenLecture | null): void => store.setState({ lecture });

/** Goes back to the board from before the lecture, unless the user has gone on to another. */
export function closeLecture(store: Context): void {
  const { history, view } = store.getState();
  store.setState({ lecture: null, dialog: null });
  dropSlideCode(store);
  if (showsSlide(history)) moveInHistory(store, beforeSlides, { view });
}

export const choosePaper = (store: Context, paper: State['paper']): void => store.setState({ paper });
