import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkOutput, Table } from '../../../library/index.ts';
import { boards } from '../../../testing/boards.ts';

const oneOf = (...values) => fc.constantFrom(...values);

const HEADINGS = {
  start: [
    '',
    'Original table:',
    'Enter the size:',
    'Enter the size: §',
    'Enter rows and columns:\nR C',
    '=== Test 1 ===',
    'Table (R x C)',
    'Size? §',
  ],
  expand: [
    '',
    'After expand to R x C:',
    'Expanding to R by C',
    'expand(R, C)\nRaw output:',
    'After expanding:',
    'Test 2: expand to R rows and C columns',
    'Enter the size to expand to: §',
  ],
  shrink: [
    '',
    'After shrink to R x C:',
    'Shrinking to RxC...',
    'shrink(R, C)',
    'After shrinking:',
    'Shrunk table:',
    'Shrink: rows = R, cols = C',
  ],
  border: ['', 'With a border:', 'After makeBorder():', 'Adding the border'],
  refused: ['Cannot shrink to 99 x 99', 'Trying expand(0, 0):', 'Before shrinking:', 'After shrink(99, 99):'],
  zeros: [
    '',
    'Square table with n = R:',
    'new Table(R)',
    'After expanding, a new table:',
    'Testing the constructor',
  ],
  second: ['', 'A second table:', 'Table 2:', 'Random table'],
};

const WORDINGS = [
  (end, target, at) =>
    at ? `${end} ${target} found at row ${at.row}, column ${at.col}` : `${target} is not in the table`,
  (end, target, at) =>
    at
      ? `The ${end} occurrence of ${target} is at (${at.row}, ${at.col}).`
      : `The value ${target} was not found.`,
  (end, target, at) =>
    `${at ? `Found ${target} at row ${at.row}, column ${at.col}` : 'Not found'}\nsearch${end}(${target}) returned ${Boolean(at)}`,
  (end, target, at) => `Test 2: search${end}\n${at ? `Found at [${at.row}][${at.col}]` : 'It is not there'}`,
  (end, target, at) =>
    at ? `${end} ${target}: column ${at.col + 1}, row ${at.row + 1}` : `No ${target} in the table`,
  (end, target, at) =>
    `Searching for ${target}\n${at ? `${end} at ${at.row}, ${at.col}\ntrue` : 'Sorry, not found\nfalse'}`,
];

const tables = boards({ rows: fc.integer({ min: 2, max: 6 }), cols: fc.integer({ min: 2, max: 6 }) });

const action = fc.record({
  kind: oneOf('expand', 'shrink', 'border', 'refused', 'zeros', 'second', 'search', 'search'),
  pick: fc.nat(),
  rows: fc.nat(3),
  cols: fc.nat(3),
  other: tables,
  pretty: oneOf(false, false, true),
  printed: oneOf(true, true, true, false),
});

/** A heading for a table. `§` stands for a prompt whose newline is missing, as with piped input. */
function heading(kind, pick, table) {
  const [rows, cols] = [table.toArray().length, table.toArray()[0].length];
  const text = HEADINGS[kind][pick % HEADINGS[kind].length]
    .replace(/R(?![a-w])/, rows)
    .replace(/C(?![a-z])/, cols);
  return text.endsWith('§') ? text.slice(0, -1) : `${text}\n`;
}

/** What a right program prints. An operation may go unprinted, but the text then still speaks of it. */
function rightOutput(start, first, wording, actions) {
  const table = Table.from(start);
  let text = heading('start', first, table) + table.rawOutput();
  let unprinted = false;
  for (const { kind, pick, rows, cols, other, pretty, printed } of actions) {
    const [height, width] = [table.toArray().length, table.toArray()[0].length];
    const print = (shown) => (pretty ? shown.prettyOutput() : shown.rawOutput());
    if (kind === 'search') {
      const end = rows % 2 ? 'First' : 'Last';
      const hit = table[`search${end}`](cols);
      text += `${wording(end, cols, hit.found && hit)}\n`;
    } else if (kind === 'zeros' || kind === 'second') {
      const shown = kind === 'zeros' ? new Table(rows + 2) : Table.from(other);
      // Otherwise the words about the operation would stand above this other table.
      if (!unprinted) text += heading(kind, pick, shown) + print(shown);
    } else {
      if (kind === 'expand') table.expand(height + rows, width + cols);
      if (kind === 'shrink') table.shrink(Math.max(1, height - rows), Math.max(1, width - cols));
      if (kind === 'border') table.makeBorder();
      const said = heading(kind, pick, table);
      text += printed
        ? (unprinted && said === '\n' ? `After ${kind}:\n` : said) + print(table)
        : `Calling ${kind}\n`;
      unprinted = !printed;
    }
  }
  return text;
}

test('right programs with random scripts, headings, prompts and wording are never wrong', () => {
  let judged = 0;
  fc.assert(
    fc.property(
      tables,
      fc.nat(),
      oneOf(...WORDINGS),
      fc.array(action, { minLength: 1, maxLength: 7 }),
      (...script) => {
        const text = rightOutput(...script);
        const { verdict, message } = checkOutput(text);
        judged += Number(verdict !== 'unreadable');
        expect(verdict, `${text}${message}`).not.toBe('wrong');
      },
    ),
    { numRuns: 2000 },
  );
  expect(judged).toBeGreaterThan(1400);
});

test('a stated resize with one cell or one side changed is neither passed nor blamed', () => {
  const stated = oneOf(
    'After VERB to R x C:',
    'VERBing to R by C',
    'Test 2: VERB to R rows and C columns\nRaw output:',
    'VERB to rows = R, cols = C',
  );
  const change = oneOf('cell', 'cell', 'row more', 'row less', 'column more', 'column less');
  fc.assert(
    fc.property(
      tables,
      oneOf('expand', 'shrink'),
      fc.nat(3),
      fc.nat(3),
      stated,
      change,
      fc.nat(),
      fc.boolean(),
      (start, method, down, across, words, how, pick, pretty) => {
        const sign = method === 'expand' ? 1 : -1;
        const [rows, cols] = [Math.max(1, start.rows + sign * down), Math.max(1, start.cols + sign * across)];

        fc.pre(rows !== start.rows || cols !== start.cols);
        const table = Table.from(start);
        const before = table.rawOutput();
        table[method](rows, cols);
        const text = (grid) =>
          `${before}${words
            .replace('VERB', method)
            .replace(/R(?!a)/, rows)
            .replace('C', cols)}\n${Table.from(grid)[pretty ? 'prettyOutput' : 'rawOutput']()}`;
        const grid = table.toArray();
        expect(checkOutput(text(grid)).verdict).toBe('exact');
        if (how === 'cell')
          grid[pick % rows][(pick >> 4) % cols] =
            (grid[pick % rows][(pick >> 4) % cols] + 1 + (pick % 2)) % 3;
        if (how === 'row more') grid.push(Array(cols).fill(0));
        if (how === 'row less') grid.pop();
        for (const cells of grid)
          if (how.startsWith('column')) cells[how.endsWith('more') ? 'push' : 'pop'](0);
        fc.pre(grid.length > 0 && grid[0].length > 0);
        // One changed cell may make just what a border gives, or a mistaken one.
        fc.pre(how !== 'cell' || !grid.flat().includes(2));
        expect(checkOutput(text(grid)).verdict, text(grid)).toBe('unreadable');
      },
    ),
    { numRuns: 2000 },
  );
});
