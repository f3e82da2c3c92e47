import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readBoards } from '../../library/index.ts';

test.each([
  ['a wide row', () => 'X'.repeat(4097), '4096 columns'],
  ['a very wide row', () => '1,0,'.repeat(1e6), '4096 columns'],
  ['a wide array', () => `[[${'1,'.repeat(4097)}]]`, '4096 columns'],
  ['a wide MATLAB matrix', () => `[${'1 '.repeat(4097)}; 1]`, '4096 columns'],
  ['a wide PBM picture', () => 'P1 4097 1 0', '4096 columns'],
  ['many rows', () => 'X_\n'.repeat(4097), '4096 rows'],
  ['very many rows', () => '1\n'.repeat(1e6), '4096 in a board'],
  ['a tall array', () => `[${'[1],'.repeat(4097)}]`, '4096 rows'],
  ['a tall LaTeX matrix', () => `\\begin{matrix}${'1\\\\'.repeat(4097)}\\end{matrix}`, '4096 rows'],
  [
    'an R vector that keeps doubling',
    () => `v <- c(1,0)\n${'v <- c(v,v)\n'.repeat(40)}matrix(v)`,
    'more cells',
  ],
  ['deep R calls', () => `matrix(${'c('.repeat(1e5)}`, '16 levels'],
  ['too much text', () => ' '.repeat(2 ** 27 + 1), '128 MB'],
])('refuses %s by its limit', (_, make, message) => expect(() => readBoards(make())).toThrow(message));

test('a line end stays one wherever a long text is cut into pieces', () => {
  for (const indent of [0, 1, 2, 3, 4]) {
    const text = `${' '.repeat(2 ** 16 - 1 - indent)}X_\r\r\n_X\r\nXX\r\n`;
    expect(readBoards(text).boards).toMatchObject([{ rows: 3, cols: 2 }]);
  }
});

const folder = mkdtempSync(join(tmpdir(), 'gridwalk-'));

// Only a process of its own can have a small heap, and Node 20 does not run TypeScript.
beforeAll(() =>
  build({
    configFile: false,
    logLevel: 'silent',
    publicDir: false,
    build: {
      outDir: folder,
      lib: { entry: 'src/library/index.ts', formats: ['es'], fileName: () => 'library.mjs' },
    },
  }),
);

afterAll(() => rmSync(folder, { recursive: true }));

// An eighth of the largest text in an eighth of a 1 GB heap, which is quicker than the whole of both.
test.each([
  ['', '+-+\n', '', '1,000,000 lines'],
  ['', '//\n\n', '', '1,000,000 lines'],
  ['', '\r', '', 'no board'],
  ['', '\t', '', '4096 columns'],
  ['', '\u00a0', '', 'no board'],
  ['"', '\\n', '"', '4096 columns'],
  ['X_\n_X', '\r', '', '1 board'],
])('%j, 16 MB of %j and %j fit in a small heap', (start, repeated, end, answer) => {
  const script = `
    import { readBoards } from '${pathToFileURL(join(folder, 'library.mjs'))}';
    const [start, repeated, end] = ${JSON.stringify([start, repeated, end])};
    try {
      console.log(readBoards(start + repeated.repeat(2 ** 24 / repeated.length) + end).boards.length, 'board');
    } catch (error) {
      console.log(error.message);
    }`;
  const options = ['--max-old-space-size=128', '--input-type=module', '--eval', script];
  expect(execFileSync(process.execPath, options, { encoding: 'utf8' })).toContain(answer);
});
