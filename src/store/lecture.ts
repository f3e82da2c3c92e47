import type { Board } from '../engine/board.ts';
import type { Size } from '../engine/geometry.ts';
import { choice } from '../formats/fields.ts';
import {
  checkTexts,
  LARGEST_LECTURE,
  readLecture,
  writeLecture,
  type StoredLecture,
  type StoredSlide,
} from '../formats/lecture.ts';
import { describeSize, messageOf } from '../formats/words.ts';
import { withDefaults, type Settings } from '../lessons/settings.ts';
import { compress, decompress } from './compression.ts';
import { readCodeInLink, readFragment } from './fragments.ts';
import { freshId } from './freshId.ts';

// The lecture that is open, and how it is read from its stored form.

export interface Slide extends StoredSlide {
  /** This and `settings` are what `view` holds. */
  readonly board: Board;
  readonly settings: Settings;
  /** What `view` holds for My code: the text of an instructor's exercise, and the Python. */
  readonly code?: { readonly exercise?: string; readonly python?: string };
  /** Tells it from the others while they are moved about. It is not stored. */
  readonly key: string;
}

/** Where a lecture of the user's own is saved. */
export interface LectureRecord {
  readonly id: string;
  /** The stamp that the record had when this tab read it. */
  readonly stampRead?: string;
  /** Every stamp that this tab writes starts with this. Any other stamp means that another tab has changed it. */
  readonly writer: string;
}

export interface OpenLecture {
  readonly title: string;
  readonly slides: readonly Slide[];
  /** The slide on show, counted from 0. */
  readonly index: number;
  /** The id of a built-in lecture that has not been changed. */
  readonly builtIn?: string;
  /** Absent until a built-in lecture, or one from a link, is changed. */
  readonly record?: LectureRecord;
  /** Counts the changes since it was opened. Each is saved. */
  readonly changes: number;
  /** How the latest write went: the count of changes that it saved, or why it could not. */
  readonly saved?: { readonly changes: number } | { readonly whyNot: string };
}

/** The same as for stepping. It also keeps a lecture small enough to be read at once. */
const MAX_SLIDE_SIDE = 200;

export function checkSlideSize({ rows, cols }: Size): void {
  if (Math.max(rows, cols) > MAX_SLIDE_SIDE)
    throw new Error(
      `A slide holds a board of up to ${MAX_SLIDE_SIDE}×${MAX_SLIDE_SIDE}, and this one has ${describeSize({ rows, cols })}.`,
    );
}

async function readSlide(slide: StoredSlide): Promise<Slide> {
  // A lecture that is written by hand may hold whole links.
  const fragment = slide.view.replace(/^[^#]*#/, '');
  const { board, settings } = await readFragment(fragment);
  if (!board) throw new Error('Its view has no board.');
  checkSlideSize(board);
  return {
    ...slide,
    key: freshId(),
    board,
    settings: withDefaults(settings),
    code: await readCodeInLink(fragment),
  };
}

export async function readSlides({ slides }: StoredLecture): Promise<Slide[]> {
  const read = [];
  for (const slide of slides) {
    try {
      read.push(await readSlide(slide));
    } catch (cause) {
      throw new Error(`Slide ${read.length + 1}: ${messageOf(cause)}`, { cause });
    }
  }
  return read;
}

/** The link key and value that give this lecture. */
export const lectureLinkOf = async (lecture: OpenLecture): Promise<string> =>
  lecture.builtIn
    ? `lecture=${lecture.builtIn}`
    : `slides=${await compress(new TextEncoder().encode(writeLecture(lecture)))}`;

export const isLectureLink = (fragment: string): boolean => /(^#?|&)(lecture|slides)=/.test(fragment);

export async function lectureInLink(
  pairs: ReadonlyMap<string, string>,
): Promise<StoredLecture & { id?: string }> {
  const packed = pairs.get('slides');
  if (packed !== undefined) {
    const bytes = await decompress(packed, LARGEST_LECTURE);
    if (!bytes) throw new Error(`Its lecture is larger than ${LARGEST_LECTURE / 1e6} MB.`);
    return checkTexts(readLecture(new TextDecoder().decode(bytes)));
  }
  const { BUILT_IN_LECTURES } = await import('./builtInLectures.ts');
  return choice(
    'lecture',
    BUILT_IN_LECTURES,
    BUILT_IN_LECTURES.map(({ id }) => id),
  ).read(pairs.get('lecture') ?? '');
}
