import type { SourceFile } from './submission.ts';

/** A student's files joined. The runner names a line by its index here. */
export interface Listing {
  readonly source: readonly string[];
  readonly files: readonly { name: string; firstLine: number }[];
}

export function joinFiles(files: readonly SourceFile[]): Listing {
  let source: string[] = [];
  const starts = files.map(({ name, text }) => {
    const firstLine = source.length;
    source = source.concat(text.split('\n'));
    return { name, firstLine };
  });
  return { source, files: starts };
}

/** The file that holds a line, and the indices of its first line and of the one after its last. */
export function fileAt(
  { source, files }: Listing,
  line: number,
): { name: string; start: number; end: number } {
  const index = Math.max(
    0,
    files.findLastIndex(({ firstLine }) => firstLine <= line),
  );
  const { name, firstLine } = files[index];
  return { name, start: firstLine, end: files[index + 1]?.firstLine ?? source.length };
}

/** As an editor shows it. */
export const lineNumber = (listing: Listing, line: number): number => line - fileAt(listing, line).start + 1;

/** `line 35`, with the file's name if there are several. */
export const lineName = (listing: Listing, line: number): string =>
  `line ${lineNumber(listing, line)}${listing.files.length > 1 ? ` of ${fileAt(listing, line).name}` : ''}`;

const NOT_CODE = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'/g;
const HEADING = /(?<![\w$]|new )([\w$]+)\s*\([^(){};]*\)\s*(?:throws[\w\s,.]+)?\{|[{}]/g;
const KEYWORD = /^(?:if|for|while|switch|catch|try|synchronized)$/;

/** The lines with comments and strings blanked out. */
export const codeLines = ({ source }: Listing): string[] =>
  source
    .join('\n')
    .replace(NOT_CODE, (text) => text.replace(/./g, ' '))
    .split('\n');

export interface Method {
  readonly name: string;
  readonly first: number;
  readonly last: number;
}

/** Found by their braces, so that this also works on a file that does not compile. Inner ones come first. */
export function methodsOf(listing: Listing): Method[] {
  const code = codeLines(listing).join('\n');
  const methods: Method[] = [];
  const open: { name?: string; first: number }[] = [];
  let [line, counted] = [0, 0];
  for (const { 0: text, 1: name, index } of code.matchAll(HEADING)) {
    for (; counted < index; counted++) if (code[counted] === '\n') line++;
    const closed = text === '}' ? open.pop() : void open.push({ name, first: line });
    if (closed?.name && !KEYWORD.test(closed.name))
      methods.push({ name: closed.name, first: closed.first, last: line });
  }
  return methods;
}

export const methodAt = (listing: Listing, line: number): Method | undefined =>
  methodsOf(listing).find(({ first, last }) => first <= line && line <= last);

export const methodNamed = (listing: Listing, wanted: string): Method | undefined =>
  methodsOf(listing).find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
