import { planOf } from '../check/code/plan.ts';
import type { Board } from '../engine/board.ts';
import type { Neighbours } from '../engine/neighbours.ts';
import { ASSIGNMENTS } from '../lessons/assignments.ts';

const MAIN_FILE = 'Gridwalk.java';
const IMPORT = /^import .*;\n/gm;

const indent = (text: string, depth = 1): string => text.replace(/^(?=.)/gm, '    '.repeat(depth));

/** The plans are ASCII, for which a JSON string is a Java string too. */
const javaStrings = (texts: readonly string[]): string =>
  `new String[] {\n${indent(texts.map((text) => JSON.stringify(text)).join(',\n'))}\n}`;

function settingsClass(board: Board | undefined, neighbours: Neighbours): string {
  const lessons = Object.entries(ASSIGNMENTS).map(([id, { code }]) => {
    const lists = [code.signs.map(({ source }) => source), planOf(code, board)].map(javaStrings);
    return `new Lesson("${id}", "${code.className ?? ''}", ${lists.join(', ')})`;
  });
  return `/** What is tried. The answers are not here: the page works them out. */
final class Settings {
    static final int NEIGHBOURS = ${neighbours};
    static final Lesson[] LESSONS = {
${indent(lessons.join(',\n'), 2)}
    };

    private Settings() {}
}
`;
}

/**
 * Makes Gridwalk.java from the files of `java/`, given by path. The other classes go inside the main one, so
 * that in an IDE none of their names can clash with a student's.
 */
export function joinRunner(
  files: Readonly<Record<string, string>>,
  board: Board | undefined,
  neighbours: Neighbours,
): string {
  const paths = Object.keys(files).sort();
  const imports = new Set(paths.flatMap((path) => files[path].match(IMPORT) ?? []));
  const bodyOf = (path: string): string => files[path].replace(IMPORT, '').trimStart();
  const [main] = paths.filter((path) => path.endsWith(MAIN_FILE)).map(bodyOf);
  const nested = paths
    .filter((path) => !path.endsWith(MAIN_FILE))
    .map(bodyOf)
    .concat(settingsClass(board, neighbours))
    .map((text) => indent(text.replace(/^(?=(final )?class )/m, 'static ')));
  // The instructions go first, where someone who opens the file will see them.
  const classStart = main.indexOf('public final class');
  return [
    main.slice(0, classStart).replace('/**', '/*'),
    [...imports].sort().join(''),
    main.slice(classStart, main.lastIndexOf('}')),
    ...nested,
    '}\n',
  ].join('\n');
}
