import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

const PROGRAMS = join(import.meta.dirname, 'programs');
const EXERCISES = ['find-group', 'table', 'lines'] as const;

/** A student's program, as edits to a base, and how it must be marked. Model-written and model-labelled. */
export interface Variant {
  name: string;
  exercise: (typeof EXERCISES)[number];
  /** Accuracy is measured by set, since the marking was tuned on the first three. */
  set: 'first' | 'second' | 'third' | 'fourth';
  /** A base that only one program uses may hold that program's mistake. */
  base: string;
  edits: { file: string; old: string; new: string }[];
  /** Whole words to replace, after the edits. */
  identifiers?: Record<string, string>;
  /** Bases are UTF-8 with LF, so that neither git nor an editor changes their bytes. */
  encoding?: BufferEncoding;
  lineEnding?: string;
  must: 'right' | 'wrong' | 'no-compile';
  design?: string;
  why?: string;
  /** With `inMethod`, the only methods that may be called wrong. */
  wrongMethods: string[];
  file?: string;
  lines?: number[];
  /** Null when the mistake is outside every method. */
  inMethod?: string | null;
  /** It names a cell by one number, which cannot be placed on the board. */
  flat?: boolean;
}

export const variants: readonly Variant[] = EXERCISES.flatMap((exercise) => {
  const text = readFileSync(join(PROGRAMS, `${exercise}.json`), 'utf8');
  return (JSON.parse(text) as Omit<Variant, 'exercise'>[]).map((row) => ({ ...row, exercise }));
});

/** The bytes of each file, by its path in the submission. */
export function filesOf(variant: Variant): Map<string, Buffer> {
  const { name, base, edits, identifiers = {}, encoding = 'utf8', lineEnding = '\n' } = variant;
  const folder = join(PROGRAMS, 'bases', base);
  const texts = new Map(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.java'))
      .sort()
      .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path), 'utf8')]),
  );
  for (const edit of edits) {
    const parts = texts.get(edit.file)?.split(edit.old);
    if (parts?.length !== 2) throw new Error(`${name}: "${edit.old}" must occur once in ${edit.file}`);
    texts.set(edit.file, parts.join(edit.new));
  }
  const words = new Map(Object.entries(identifiers));
  return new Map(
    Array.from(texts, ([path, text]) => {
      const renamed = text.replace(/\w+/g, (word) => words.get(word) ?? word);
      return [path, Buffer.from(renamed.replaceAll('\n', lineEnding), encoding)];
    }),
  );
}

/** Writes each program into a sub-folder of its name, as a class hands them in. */
export function writeClass(folder: string, members: readonly Variant[]): void {
  for (const variant of members) {
    for (const [path, bytes] of filesOf(variant)) {
      const target = join(folder, variant.name, path);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, bytes);
    }
  }
}

/** The text of a program that has one file. */
export function programNamed(name: string): string {
  const variant = variants.find((each) => each.name === name);
  if (!variant) throw new Error(`There is no program named ${name}.`);
  return [...filesOf(variant).values()].join('');
}
