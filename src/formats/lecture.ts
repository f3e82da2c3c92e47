import { formatNumber, messageOf } from './words.ts';

// A lecture as it is kept in a file, a link and the browser. docs/formats.md describes it.

const NAME = 'gridwalk-lecture';
const VERSION = 1;

export const MOST_SLIDES = 200;
/** In bytes. The most slides with the largest boards come to less. */
export const LARGEST_LECTURE = 10e6;

export interface StoredSlide {
  readonly caption: string;
  /** On a slide that starts with the answers hidden, it takes the caption's place once they are shown. */
  readonly answer?: string;
  /** The board and how it is shown, as in a link after its `#`. */
  readonly view: string;
  /** The step after which the remote goes on to the next slide. Without it, that is the run's last. */
  readonly lastStep?: number;
}

export interface StoredLecture {
  readonly title: string;
  readonly slides: readonly StoredSlide[];
  /** False in a file that leaves the Java out, as a link's `java=0` does. */
  readonly java?: false;
}

/** In characters. */
const LONGEST = { title: 1000, caption: 10_000, answer: 10_000 };

export const titleOf = ({ title }: StoredLecture): string =>
  title.slice(0, LONGEST.title).trim() || 'Untitled';

/** Says so if a text is past its limit. */
export const whyTooLong = (field: keyof typeof LONGEST, text = ''): string | undefined =>
  text.length > LONGEST[field]
    ? `The ${field} has ${formatNumber(text.length)} characters, and ${formatNumber(LONGEST[field])} is the most.`
    : undefined;

/** For a lecture from a file or a link. One that this browser has saved opens whatever it holds. */
export function checkTexts(lecture: StoredLecture): StoredLecture {
  const why = whyTooLong('title', lecture.title);
  if (why) throw new Error(why);
  lecture.slides.forEach(({ caption, answer }, index) => {
    const why = whyTooLong('caption', caption) ?? whyTooLong('answer', answer);
    if (why) throw new Error(`Slide ${index + 1}: ${why}`);
  });
  return lecture;
}

export const looksLikeLecture = (text: string): boolean =>
  /^\s*\{/.test(text) && text.slice(0, 2000).includes(`"${NAME}"`);

export function writeLecture({ title, slides, java }: StoredLecture, indent?: number): string {
  const stored = slides.map(({ caption, answer, view, lastStep }) => ({
    caption,
    answer: answer || undefined,
    view,
    lastStep,
  }));
  return JSON.stringify({ format: NAME, version: VERSION, title, java, slides: stored }, null, indent);
}

function readSlide(value: unknown, index: number): StoredSlide {
  const {
    caption = '',
    answer,
    view,
    lastStep,
  } = (value ?? {}) as Partial<Record<keyof StoredSlide, unknown>>;
  const slide = `Slide ${index + 1}`;
  if (typeof view !== 'string') throw new Error(`${slide} has no "view".`);
  if (typeof caption !== 'string' || (answer !== undefined && typeof answer !== 'string'))
    throw new Error(`${slide} has a caption or an answer that is not text.`);
  if (lastStep !== undefined && !(typeof lastStep === 'number' && Number.isInteger(lastStep) && lastStep > 0))
    throw new Error(`${slide} has a "lastStep" that is not a whole number from 1.`);
  return { caption, answer, view, lastStep };
}

function parse(text: string): Partial<Record<string, unknown>> {
  try {
    return JSON.parse(text) ?? {};
  } catch (cause) {
    throw new Error(`It is cut off or is not JSON: ${messageOf(cause)}.`, { cause });
  }
}

/** Throws an error that names the cause. The views are read later, as links. */
export function readLecture(text: string): StoredLecture {
  const { format, version, title, slides, java } = parse(text);
  if (format !== NAME) throw new Error(`Its "format" is not "${NAME}".`);
  if (version !== VERSION)
    throw new Error(`It has version ${JSON.stringify(version)}, and this Gridwalk reads version ${VERSION}.`);
  if (typeof title !== 'string') throw new Error('It has no "title".');
  if (!Array.isArray(slides) || slides.length === 0) throw new Error('It has no slides.');
  if (slides.length > MOST_SLIDES)
    throw new Error(`It has ${slides.length} slides, and ${MOST_SLIDES} is the most.`);
  return { title, slides: slides.map(readSlide), ...(java === false && { java }) };
}
