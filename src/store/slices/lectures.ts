import { readLecture, titleOf, type StoredLecture } from '../../formats/lecture.ts';
import { messageOf, UNCHANGED } from '../../formats/words.ts';
import type { Settings } from '../../lessons/settings.ts';
import type { Context } from '../context.ts';
import { freshId } from '../freshId.ts';
import { backWhile, showsSlide, type History } from '../history.ts';
import { readSlides, type OpenLecture } from '../lecture.ts';
import type { State } from '../state.ts';
import { moveInHistory, openBoard } from './board.ts';
import { showError } from './messages.ts';

// Opening a lecture, and going through it.

function openSlide(
  store: Context,
  lecture: OpenLecture,
  changes: Partial<Settings>,
  opened?: () => void,
): void {
  const { board, settings } = lecture.slides[lecture.index];
  const { view, showJava } = store.getState();
  openBoard(store, board, {
    source: { title: `${titleOf(lecture)}, slide ${lecture.index + 1}`, kind: 'link', isSlide: true },
    settings: { ...settings, view, showJava, ...changes },
    opened() {
      store.setState({ lecture, notice: null, answered: false, playing: false });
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
}

/** Throws if a slide cannot be read, and then leaves the page as it was. */
export async function openLecture(
  store: Context,
  stored: StoredLecture,
  { index = 0, settings = {}, changes = 0, ...origin }: Opening = {},
): Promise<void> {
  const slides = await readSlides(stored);
  const lecture = {
    ...origin,
    title: stored.title,
    slides,
    index: Math.min(index, slides.length - 1),
    changes,
  };
  openSlide(store, lecture, { ...settings, ...(stored.java === false && { showJava: false }) }, () =>
    store.setState({ dialog: null }),
  );
}

/** A lecture from a file is saved at once, like a board from one. */
export async function importLecture(store: Context, text: string): Promise<void> {
  try {
    await openLecture(store, readLecture(text), { record: { id: freshId(), writer: freshId() }, changes: 1 });
  } catch (error) {
    showError(store, `This lecture cannot be opened. ${messageOf(error)} ${UNCHANGED}`);
  }
}

/** Leaves the board as it is. */
export const setLecture = (store: Context, lecture: OpenLecture | null): void => store.setState({ lecture });

const beforeSlides = (history: History): History => backWhile(history, ({ source }) => source.isSlide);

/** Goes back to the board from before the lecture, unless the user has gone on to another. */
export function closeLecture(store: Context): void {
  const { history, view } = store.getState();
  store.setState({ lecture: null, dialog: null });
  if (showsSlide(history)) moveInHistory(store, beforeSlides, { view });
}

export const choosePaper = (store: Context, paper: State['paper']): void => store.setState({ paper });
