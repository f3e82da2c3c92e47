import { linesOf } from './lines.ts';

/** Parting a text copies it, so a larger one is not searched for rows in comments. */
const LARGEST_TEXT = 2 ** 24;
const MOST_LINES = 100_000;
const MARKER = /^[ \t]*(?:\/\/+|%+|(?:#+[>']?|\*|--|;+|!|'|REM)(?=[ \t]|$)|#(?=[012]+$|[X_]+$))/;
const IN_BLOCK = /^[ \t]*(?:\/\*+|\*(?=[ \t]|$))|\*\/.*/g;
/** Stands for a line of the other part. It is text, so it ends a board. */
const GAP = 'no row';

export interface Parts {
  /** The text of the comments without their markers, and the rest. Each line keeps its number. */
  readonly inside: string;
  readonly outside: string;
  /** A marker may as well be the first cell of a row, as in `# . #`. */
  readonly markerMayBeCell: boolean;
}

/** `# . #` and `# ###` may be rows of a maze, but neither `# .##.` nor `# some words` is. */
const mayBeRow = (text: string): boolean =>
  /^[#*]./.test(text) && !/[a-wyz]{3}/i.test(text) && !/^. (?!(\S)\1*$)\S+$/.test(text);

/** Null unless at least two lines are comments. */
export function partComments(text: string): Parts | null {
  if (text.length > LARGEST_TEXT) return null;
  const [inside, outside]: string[][] = [[], []];
  let [inBlock, markerMayBeCell, count] = [false, false, 0];
  for (const { text: content, line } of linesOf(text)) {
    if (line > MOST_LINES) return null;
    inBlock ||= /^[ \t]*\/\*/.test(content);
    const isComment = inBlock || MARKER.test(content);
    const bare = content.replace(inBlock ? IN_BLOCK : MARKER, '');
    if (isComment) count++;
    markerMayBeCell ||= isComment && !inBlock && mayBeRow(content.trim().slice(0, 200));
    inside[line - 1] = isComment ? bare : GAP;
    outside[line - 1] = isComment ? GAP : content;
    inBlock &&= !content.includes('*/');
  }
  return count < 2 ? null : { inside: inside.join('\n'), outside: outside.join('\n'), markerMayBeCell };
}
