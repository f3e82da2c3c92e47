import { looksBinary } from './binary.ts';
import { ACCEPTED, MAX_INPUT, tooLong } from './limits.ts';

const SAMPLE_LENGTH = 4096;
/** `replace` keeps a list of its matches, and that of a whole file could fill the memory. */
const PIECE_LENGTH = 2 ** 16;

/** Undoes what saving, mailing and word processors do to text. */
const withPlainCharacters = (text: string): string =>
  text
    .replace(/\r\r?\n/g, '\n')
    .replace(/[\r\f\v\u0085\u2028\u2029]+/g, ({ length }) => '\n'.repeat(length))
    .replace(/[\uFEFF\u200B\u200E\u200F\u2060]|\uFE0F/g, '')
    .replaceAll('\x1a', '')
    .replace(/[\xA0\u2000-\u200A\u202F\u3000]+/g, ({ length }) => ' '.repeat(length))
    .replace(/[\uFF01-\uFF5E]+/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'");

/** Removes Python prompts, mail quoting and the like. No line is added or removed, so line numbers stay right. */
function unwrapped(lines: string, hasPrompts: boolean): string {
  if (lines.trim() === '') return lines;
  return (
    (hasPrompts ? lines.replace(/^(?:>>>|\.\.\.) /gm, '    ') : lines)
      .replace(/^> /gm, '')
      .replaceAll('System.lineSeparator()', '"\\n"')
      // Gridwalk's own lines, whose brackets would pass for an array.
      .replace(/^[ \t]*Group \d+:.*$/gim, 'Group of cells')
      // Each cell in brackets of its own: [1][0][1].
      .replace(/^[ \t]*(?:\[ ?[^\s\]] ?\] ?){2,4097}$/gm, (line) => line.replace(/[[\]]/g, ' '))
      // A string's contents without its quotes.
      .replace(/^[ \t]*[X_012]+\\n[X_012\\n]+$/gim, (line) => `"${line.trim()}"`)
  );
}

/** The text as the readers expect it. Refuses what is not text. */
export function cleanText(raw: string): string {
  if (raw.length > MAX_INPUT) throw tooLong();
  // UTF-16 that was decoded as something else has a NUL beside each character.
  const isUtf16 = /^(?:\uFFFD\uFFFD|\xFF\xFE|\xFE\xFF)?\0?(?:[^\0]\0)+[^\0]?$/.test(
    raw.slice(0, SAMPLE_LENGTH),
  );
  const decoded = (piece: string): string => (isUtf16 ? piece.replaceAll('\0', '') : piece);
  const text = raw.replace(isUtf16 ? /^(?:\uFFFD\uFFFD|\xFF\xFE|\xFE\xFF)/ : /^\xEF\xBB\xBF/, '');
  if (looksBinary(decoded(text.slice(0, PIECE_LENGTH)))) {
    throw new Error(`This is not text; it may be a picture or a workbook. ${ACCEPTED}`);
  }
  const hasPrompts = /^\uFEFF?>>> /m.test(text);
  const pieces: string[] = [];
  let [returns, lastLine] = ['', ''];
  for (let start = 0; start < text.length; start += PIECE_LENGTH) {
    const piece = returns + decoded(text.slice(start, start + PIECE_LENGTH));
    // A `\r` at the end waits for the next piece, which may start with its `\n`.
    returns = /\r*$/.exec(piece.slice(-2))?.[0] ?? '';
    const plain = withPlainCharacters(piece.slice(0, piece.length - returns.length));
    const end = plain.lastIndexOf('\n') + 1;
    if (end > 0) pieces.push(unwrapped(lastLine + plain.slice(0, end), hasPrompts));
    lastLine = end > 0 ? plain.slice(end) : lastLine + plain;
  }
  return [...pieces, unwrapped(lastLine, hasPrompts), withPlainCharacters(returns)].join('');
}
