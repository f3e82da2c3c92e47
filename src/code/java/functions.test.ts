import { expect } from 'vitest';
import { javaTest } from '../../testing/java.ts';
import { markSubmission } from '../judge/mark.ts';
import { solutionAnswers, solutionPlan } from '../judge/solving.ts';
import { COUNTING, FILLING, MEASURING, PERIMETER, SIZING } from '../testing/functions.ts';
import { edited, expectMessages, recordClass, watched } from '../testing/runner.ts';
import { programNamed } from '../testing/variants.ts';

const NEVER_LEFT = ['sink(g, r, c - 1);', ''];
const CORNERS = [
  'sink(g, r, c + 1);',
  'for (int i = -1; i < 2; i++) for (int j = -1; j < 2; j++) sink(g, r + i, c + j);',
];
const RENAMED = ['numIslands', 'solve'];

const IN_LISTS = edited(
  COUNTING,
  ['char[][] g', 'List<List<String>> g'],
  ['g.length', 'g.size()'],
  ['g[0].length', 'g.get(0).size()'],
  ["g[r][c] == '1'", 'g.get(r).get(c).equals("land")'],
  ["g[r][c] != '1'", 'g.get(r).get(c).equals("water")'],
  ["g[r][c] = '0'", 'g.get(r).set(c, "water")'],
);

const WITH_A_PAIR = edited(MEASURING, [
  /static int biggest[^]*?\n {4}\}/g,
  'static int at(int[] xy, int[][] g) { return area(g, xy[1], xy[0]); }',
]);

const IN_A_COUNTER = edited(
  COUNTING,
  ['int numIslands', 'static int total; void tally'],
  ['int total = 0;', ''],
  ['return total;', ''],
);

const WITH_SIZES = edited(
  FILLING,
  [/int\[\]\[\] floodFill[^]*?\n {4}\}/g, ''],
  ['int[][] image, int r', 'int[][] image, int m, int n, int r'],
  ['spread(image,', 'spread(image, m, n,'],
  ['image.length', 'm'],
  ['image[0].length', 'n'],
  ['if (r < 0', 'if (from == to || r < 0'],
);

javaTest('a solution that answers differently twice is refused', async () => {
  const adding = (more) =>
    edited(
      PERIMETER,
      ['return sides', `return sides + ${more}`],
      ['class Fence {', 'class Fence { static int calls;'],
    );
  const files = { 'coin.java': adding('new java.util.Random().nextInt(2)'), 'calls.java': adding('calls++') };
  const solutions = Object.values(await recordClass(files, solutionPlan({ added: [], dropped: [] })));
  expect(solutions).toHaveLength(2);
  for (const each of solutions) expect(() => solutionAnswers(each)).toThrow('answers differently twice');
});

javaTest('a whole assignment is not passed for one function of it', async () => {
  const rows = [
    ['groups.java', programNamed('visited-array-right'), /^Not judged. It is work for "The FindGroup class"/],
    ['count.java', edited(COUNTING, ['numIslands', 'numGroups'], ['Solution', 'FindGroup']), /^Right/],
  ];
  await expectMessages(rows, { exercise: 'count' });
});

javaTest('a grid function is found, called and judged in any usual shape', { timeout: 300_000 }, async () => {
  const submissions = await expectMessages([
    ['count.java', COUNTING, /^Right.*numIslands is right for "Count the groups", with 4/],
    ['inner.java', `class Outer { ${COUNTING} }`, /^Right/],
    ['lists.java', IN_LISTS, /^Right.*land for an occupied cell.*needs import java.util/],
    ['counter.java', IN_A_COUNTER, /^Right.*tally is right for "Count the groups"/],
    ['corners.java', edited(COUNTING, CORNERS, RENAMED), /^Right.*with 8 neighbours/],
    ['largest.java', MEASURING, /^Right.*biggest is right for "The largest group"/],
    ['fields.java', SIZING, /^Right.*"The size of a cell's group"/],
    [
      'square.java',
      edited(SIZING, ['ROWS = 2, COLS = 2', 'N = 2'], [/ROWS|COLS/g, 'N']),
      /^Right.*square boards only/,
    ],
    ['pair.java', WITH_A_PAIR, /^Right.*the column and the row/],
    ['fill.java', FILLING, /^Right/],
    ['sizes.java', WITH_SIZES, /^Right.*"Flood fill".*the old value/],
    [
      'left.java',
      edited(COUNTING, NEVER_LEFT),
      /^Wrong: numIslands\(…\) gives 2, not 1.*never tries.*\(left\)/,
    ],
    [
      'same.java',
      edited(FILLING, ['if (image[r][c] != colour)', '']),
      /^Wrong.*never stops calling.*called again/,
    ],
    [
      'dropped.java',
      edited(MEASURING, ['biggest', 'maxAreaOfIsland'], ['+ area(g, r, c + 1)', '+ 0 * area(g, r, c + 1)']),
      /^Wrong.*the calls it made returned/,
    ],
    ['unnamed.java', edited(COUNTING, NEVER_LEFT, RENAMED), /^Not judged.*choose the exercise/],
    ['doubt.java', edited(COUNTING, CORNERS), /^Not judged.*with 8 neighbours, but not/],
    ['helper.java', edited(MEASURING, ['best = 0', 'best = 1']), /^Not judged/],
    [
      'both.java',
      edited(COUNTING, RENAMED) +
        edited(COUNTING, NEVER_LEFT, ['Solution', 'Second'], ['numIslands', 'retry']),
      /^Not judged. solve and retry could each/,
    ],
    [
      'unset.java',
      edited(
        COUNTING,
        ['int total = 0;', 'int total = start[0];'],
        [
          'class Solution {',
          'class Solution { static int[] start; static void prepare() { start = new int[1]; }',
        ],
      ),
      /^Not judged.*relies on start/,
    ],
    ['other.java', PERIMETER, /^Not judged/],
    [
      'doubles.java',
      'class D { int f(double[][] g) { return 0; } }',
      /^Not judged.*This would work: int numIslands\(int\[\]\[\] grid\)/,
    ],
    ['literal.java', edited(SIZING, [/>= (ROWS|COLS)/g, '>= 2']), /^Not judged/],
    [
      'length.java',
      edited(SIZING, ['>= ROWS', '> cells.length'], ['>= COLS', '> cells[0].length']),
      /^Not judged/,
    ],
    ['undeclared.java', edited(SIZING, [/static \w+\[\]\[\].*/g, '']), /^Does not compile/],
    ['unmarked.java', edited(SIZING, ['seen[r][c] = true;', '']), /^Not judged/],
    ['stuck.java', edited(SIZING, ['seen[r][c] = true;', 'while (!seen[r][c]) {}']), /^Not judged/],
    [
      'flat.java',
      'class F { int f(int[] g, int width) { return 0; } }',
      /^Not judged.*This would work: int numIslands/,
    ],
    ['bare.java', COUNTING.replace('class Solution {', ''), /^Does not compile/],
  ]);

  const verdictOf = (name, asked) => markSubmission(submissions[name], asked).verdict;
  expect([
    verdictOf('unnamed.java', { exercise: 'count' }),
    verdictOf('doubt.java', { exercise: 'count' }),
    verdictOf('doubt.java', { neighbours: 8 }),
    verdictOf('both.java', { method: 'solve' }),
    verdictOf('fields.java', { exercise: 'count' }),
    verdictOf('literal.java', { exercise: 'size-at' }),
    verdictOf('length.java', { exercise: 'size-at' }),
  ]).toEqual(['wrong', 'wrong', 'right', 'right', 'not-run', 'not-run', 'wrong']);

  // A reading under which the fault does not come up is no better for that.
  expect(
    ['unmarked.java', 'stuck.java'].map(
      (name) => markSubmission(submissions[name], { exercise: 'size-at' }).headline,
    ),
  ).toEqual([
    expect.stringContaining('size(…, 0, 0) never stops calling'),
    expect.stringContaining('size(…, 0, 0) never ends'),
  ]);

  const watch = (name) => {
    const index = markSubmission(submissions[name], {}).cases.findIndex(({ role }) => role === 'sample');
    return watched(submissions[name], {}, index);
  };
  for (const [name, taken] of [
    ['count.java', 18],
    ['lists.java', 18],
    ['largest.java', 18],
    ['fields.java', 8],
    ['pair.java', 8],
    ['fill.java', 8],
  ])
    expect(
      watch(name).events.filter(({ kind }) => kind === 'visit'),
      name,
    ).toHaveLength(taken);
  expect(watch('count.java')).toMatchObject({
    result: 'Your code returns 3.',
    truth: 'This board has 3 groups.',
  });
  expect(watch('other.java')).toMatchObject({
    result: 'Your code returns 40.',
    truth: undefined,
    placed: true,
  });
});
