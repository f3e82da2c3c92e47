// An algorithm's Java is written with a label, like `@bounds`, at the end of each line that its run or a mistake
// refers to. So no line number is kept anywhere, and changing a line cannot leave the wrong one lit.

/**
 * New Java for labelled lines: `$&` stands for the old line, and an empty text removes it. A label stays on the
 * first new line, unless the new text places it itself.
 */
export type JavaEdits = Readonly<Partial<Record<string, string>>>;

export interface Listing {
  readonly source: readonly string[];
  readonly lineOf: Readonly<Partial<Record<string, number>>>;
}

const LABEL = / +@([\w-]+)$/;

function edited(line: string, edits: JavaEdits): string[] {
  const label = LABEL.exec(line)?.[1];
  const text = label && edits[label];
  if (text === undefined) return [line];
  if (text === '') return [];
  const indent = line.slice(0, line.search(/\S/));
  const code = line.replace(LABEL, '').trim().replace(/.+/, text);
  const labelled = new RegExp(`@${label}$`, 'm').test(code) ? code : code.replace(/$/m, ` @${label}`);
  return labelled.split('\n').map((each) => indent + each);
}

export function listingOf(java: string, edits: JavaEdits = {}): Listing {
  const lines = java
    .trim()
    .split('\n')
    .flatMap((line) => edited(line, edits));
  const labels = lines.flatMap((line, index) => (LABEL.test(line) ? [[LABEL.exec(line)?.[1], index]] : []));
  return { source: lines.map((line) => line.replace(LABEL, '')), lineOf: Object.fromEntries(labels) };
}

/** The stretches of lines between blank ones. `end` is the first line after the method. */
export function methodsOf(source: readonly string[]): { start: number; end: number }[] {
  const ends = [...source.keys()].filter((index) => source[index] === '').concat(source.length);
  return ends.map((end, index) => ({ start: (ends[index - 1] ?? -1) + 1, end }));
}
