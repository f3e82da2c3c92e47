import { MOST_SLIDES, titleOf } from '../../formats/lecture.ts';
import { writeLink } from '../../formats/link.ts';
import { messageOf } from '../../formats/words.ts';
import { writeSettings } from '../../lessons/settings.ts';
import { askedOf, openedOf, pythonOf } from '../code.ts';
import type { Context } from '../context.ts';
import { codeInLink, packedCellsOf, readCodeInLink } from '../fragments.ts';
import { freshId } from '../freshId.ts';
import { showsSlide } from '../history.ts';
import { checkSlideSize, type LectureRecord, type OpenLecture, type Slide } from '../lecture.ts';
import { boardOf, settingsOf } from '../state.ts';
import { goToSlide } from './lectures.ts';
import { inform, showError } from './messages.ts';

// Making and changing a lecture. The first change to one that is not the user's own makes a copy.

type Changes = Partial<Pick<OpenLecture, 'title' | 'slides' | 'index'>>;

const TOO_MANY = `A lecture has at most ${MOST_SLIDES} slides.`;

const NO_SLIDES_YET: OpenLecture = { title: 'My lecture', slides: [], index: 0, changes: 0 };

export function changeLecture(store: Context, changes: Changes): void {
  const { builtIn, record, ...lecture } = store.getState().lecture ?? NO_SLIDES_YET;
  store.setState({
    lecture: {
      ...lecture,
      title: builtIn ? `${lecture.title} (my copy)` : lecture.title,
      ...changes,
      record: record ?? { id: freshId(), writer: freshId() },
      changes: lecture.changes + 1,
    },
  });
}

const slidesOf = (store: Context): readonly Slide[] => store.getState().lecture?.slides ?? [];

export function changeSlide(store: Context, index: number, changes: Partial<Slide>): void {
  const slides = slidesOf(store);
  changeLecture(store, { slides: slides.with(index, { ...slides[index], ...changes }) });
}

/** What is on show, as a slide. How it is shown, and whether with the Java, is up to whoever gives the lecture. */
async function currentView(store: Context): Promise<Omit<Slide, 'caption' | 'key'>> {
  const state = store.getState();
  const board = boardOf(state);
  if (state.panel === 'code' && (state.language !== 'python' || openedOf(state)))
    throw new Error('Of My code, only Python in the editor can be a slide.');
  checkSlideSize(board);
  const settings = { ...settingsOf(state), view: 'page', showJava: true } as const;
  const inLink = state.panel === 'code' ? await codeInLink(askedOf(state), pythonOf(state)) : '';
  return {
    board,
    settings,
    code: await readCodeInLink(inLink),
    lastStep: undefined,
    view: writeLink(board, writeSettings(settings), await packedCellsOf(board)) + inLink,
  };
}

/** Puts a slide back as it was before it was deleted, or before its view was replaced. */
export function restoreSlide(store: Context, index: number, slide: Slide): void {
  const { lecture } = store.getState();
  if (!lecture) return;
  const place = lecture.slides.findIndex(({ key }) => key === slide.key);
  const { view, board, settings, code, lastStep } = slide;
  if (place >= 0) return changeSlide(store, place, { view, board, settings, code, lastStep });
  if (lecture.slides.length >= MOST_SLIDES) return showError(store, TOO_MANY);
  const slides = lecture.slides.toSpliced(index, 0, slide);
  changeLecture(store, { slides, index: slides.indexOf(lecture.slides[lecture.index]) });
}

/** Adds the current view after the slide on show, or as the first slide of a new lecture, and asks for its caption. */
export async function addSlide(store: Context, toNewLecture = false): Promise<void> {
  try {
    const slide = { ...(await currentView(store)), caption: '', key: freshId() };
    if (toNewLecture) store.setState({ lecture: null });
    if (slidesOf(store).length >= MOST_SLIDES) throw new Error(TOO_MANY);
    const index = (store.getState().lecture?.index ?? -1) + 1;
    changeLecture(store, { slides: slidesOf(store).toSpliced(index, 0, slide), index });
    store.setState({ dialog: { name: 'lecture' }, notice: null, playing: false });
  } catch (error) {
    showError(store, messageOf(error));
  }
}

export async function replaceView(store: Context, index: number): Promise<void> {
  try {
    changeSlide(store, index, await currentView(store));
  } catch (error) {
    showError(store, messageOf(error));
  }
}

export function moveSlide(store: Context, from: number, to: number): void {
  const { lecture } = store.getState();
  if (!lecture) return;
  const slides = lecture.slides.toSpliced(from, 1).toSpliced(to, 0, lecture.slides[from]);
  changeLecture(store, { slides, index: slides.indexOf(lecture.slides[lecture.index]) });
}

/** A lecture keeps at least one slide. */
export function deleteSlide(store: Context, index: number): void {
  const { lecture, history } = store.getState();
  if (!lecture || lecture.slides.length === 1) return;
  const shown = Math.max(0, index <= lecture.index ? lecture.index - 1 : lecture.index);
  changeLecture(store, { slides: lecture.slides.toSpliced(index, 1), index: shown });
  if (index === lecture.index && showsSlide(history)) goToSlide(store, shown);
}

export function reportLectureSaved(store: Context, record: LectureRecord, saved: OpenLecture['saved']): void {
  const { lecture } = store.getState();
  if (lecture?.record === record) store.setState({ lecture: { ...lecture, saved } });
}

/** For when another tab has changed the saved lecture: this tab goes on with a copy. */
export function saveLectureAsCopy(store: Context): void {
  const { lecture } = store.getState();
  if (!lecture) return;
  store.setState({ lecture: { ...lecture, record: undefined } });
  changeLecture(store, { title: `${titleOf(lecture)} (copy)` });
  inform(store, 'Another tab has changed this lecture, so your changes are saved as a copy.');
}
