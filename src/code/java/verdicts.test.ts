import { expect } from 'vitest';
import { javaTest } from '../../testing/java.ts';
import { jdkRelease } from '../testing/jdk.ts';
import { edited, expectMessages } from '../testing/runner.ts';
import { programNamed } from '../testing/variants.ts';

const GROUPS = programNamed('visited-array-right');
const TABLE = programNamed('column-first-right');
const LINES = programNamed('random-in-main-right');

const doing = (code) => edited(GROUPS, ['int total = 0;', `int total = 0; if (Math.abs(1) > 0) { ${code} }`]);
const having = (members) => edited(GROUPS, ['private int rows;', `private int rows; ${members}`]);

const withKey = (key) =>
  edited(
    GROUPS,
    ['boolean[][] visited', 'java.util.Set<Object> visited'],
    ['visited = new boolean[rows][cols]', 'visited = new java.util.HashSet<>()'],
    [/visited\[(row)\]\[(col)\] = true/g, `visited.add(${key})`],
    [/visited\[(\w+)\]\[(\w+)\]/g, `visited.contains(${key})`],
  );

const textbook = (first) =>
  edited(
    LINES,
    [/"Row\[".*\);/g, `"All " + grid[r][0] + "s on row " + (r + ${first}));`],
    [/"col\[".*\);/g, `"All " + grid[0][c] + "s on column " + (c + ${first}));`],
    [
      /"Diagonal-Forward.*\);\s*\}/g,
      '"All " + grid[0][0] + "s on the major diagonal"); } else System.out.println("No same numbers on the major diagonal");',
    ],
    [/"Diagonal-Backward.*\);/g, '"All " + grid[size - 1][0] + "s on the sub-diagonal");'],
  );

javaTest('Right must be earned, and Wrong must be proved', { timeout: 300_000 }, async () => {
  await expectMessages([
    [
      'private.java',
      edited(GROUPS, ['public int numGroups', 'private int numGroups']),
      /^Wrong: numGroups is private/,
    ],
    ['case.java', edited(GROUPS, ['sizeGroup', 'SizeGroup']), /^Wrong: sizeGroup is named SizeGroup/],
    [
      'class.java',
      edited(GROUPS, ['FindGroup', 'FindGroups']),
      /^Wrong: the class FindGroup is named FindGroups/,
    ],
    ['one-line.java', edited(GROUPS, ['println(")")', 'print(")")']), /^Wrong.*two groups on one line/],
    ['header.java', edited(GROUPS, ['print("   ")', 'print("  ")']), /^Wrong.*misplaces the header/],
    ['dots.java', edited(GROUPS, ['print("_")', 'print(".")']), /^Wrong.*another symbol/],
    ['digits.java', edited(GROUPS, ['print("_")', 'print("0")']), /^Wrong: printBoard/],
    [
      'fixed.java',
      edited(GROUPS, ['visited = new boolean[rows][cols]', 'visited = new boolean[99][99]']),
      /^Wrong.*Index 99 out of bounds/,
    ],
    ['key.java', withKey('$1 + "" + $2'), /^Wrong.*12 rows × 12/],
    ['hundreds.java', withKey('$1 * 100 + $2'), /^Wrong.*2 rows × 105/],
    ['hash.java', withKey('java.util.Objects.hash($2, $1)'), /^Wrong.*105 rows × 2/],
    [
      'checked.java',
      edited(GROUPS, ['int numGroups()', 'int numGroups() throws Exception']),
      /^Wrong: numGroups declares Exception/,
    ],
    [
      'scan.java',
      doing('if (cols > 11) for (int c = 0; c < cols; c = (c + 1) % 11) sizeGroup(c, 0);'),
      /^Wrong.*never ends.*The loop on/,
    ],
    [
      'large.java',
      doing('while (rows * cols > 16) { try { for (int i = 0; i < 3; i++) {} } catch (Throwable t) {} }'),
      /^Wrong: numGroups\(\) never ends.*The loop on/,
    ],
    [
      'flood.java',
      doing('while (true) System.out.println("again and again");'),
      /^Wrong: numGroups\(\) prints without end/,
    ],
    ['memory.java', doing('long[][] all = new long[99999][99999];'), /^Not judged.*limit of memory/],
    ['input.java', doing('new java.util.Scanner(System.in).nextLine();'), /^Not judged.*waits for input/],
    [
      'clears.java',
      doing('int[][] a = new int[500][500]; for (int[] row : a) for (int i = 0; i < 500; i++) row[i] = 1;'),
      /^Right/,
    ],
    [
      'denies.java',
      edited(TABLE, [
        'return true;\n                }',
        'return true;\n } else System.out.println(target + " not found");',
      ]),
      /^Wrong.*says that the value is absent/,
    ],
    [
      'unclear.java',
      edited(TABLE, [
        'return true;\n                }',
        'return true;\n } else System.out.println("No match");',
      ]),
      /^Not judged.*also prints "No match"/,
    ],
    [
      'position.java',
      edited(TABLE, ['"There is no " + target + " here"', '"Position: (0, 0)"']),
      /^Wrong.*a value that is absent/,
    ],
    [
      'finds.java',
      edited(TABLE, ['"There is no " + target + " here"', 'target + " is at column 0 of row 0"']),
      /^Wrong.*a value that is absent/,
    ],
    [
      'refuses.java',
      edited(TABLE, [
        'int[][] next =',
        'if (height == grid.length) throw new IllegalArgumentException(); int[][] next =',
      ]),
      /^Right/,
    ],
    [
      'heading.java',
      edited(TABLE, [
        'new StringBuilder()',
        'new StringBuilder(grid.length + " x " + grid[0].length + "\\n")',
      ]),
      /^Right/,
    ],
    ['lacking.java', edited(TABLE, ['searchLast', 'findLast']), /^Wrong: searchLast is missing/],
    [
      'strings.java',
      edited(TABLE, ['int target', 'String target'], ['== target', '== 1']),
      /^Not judged.*other parameters/,
    ],
    [
      'typo.java',
      edited(TABLE, ['grid = next', 'gird = next']),
      /^Does not compile.*gird.*does not know this name/,
    ],
    ['modulo.java', edited(LINES, ['nextInt(2)', 'nextInt(101) % 2']), /^Right/],
    ['twos.java', edited(LINES, ['nextInt(2)', 'nextInt(3)']), /^Wrong: the grid has a 2/],
    [
      'none.java',
      edited(LINES, ['if (forward) {', 'if (!forward) System.out.println("Diagonal-Forward: none"); else {']),
      /^Right/,
    ],
    [
      'nope.java',
      edited(LINES, [
        'if (forward) {',
        'if (!forward) System.out.println("Diagonal-Forward: 01 nope"); else {',
      ]),
      /^Right/,
    ],
    ['joined.java', edited(LINES, ['println("Row[', 'print("Row[']), /^Wrong: it lists two on one line/],
    [
      'nine.java',
      edited(LINES, ['new int[size][size]', 'new int[8][8]; if (size > 9) return']),
      /^Wrong.*9 rows/,
    ],
    ['textbook.java', textbook(1), /^Right.*counted from 1/],
    [
      'below.java',
      edited(
        textbook(0),
        ['grid[d][size - 1 - d] != grid[0][size - 1]', 'grid[d][d - 1] != grid[1][0]'],
        ['grid[size - 1][0]', 'grid[Math.min(1, size - 1)][0]'],
      ),
      /^Right.*just below/,
    ],
    [
      'digit.java',
      edited(textbook(0), ['grid[size - 1][0] + "s', '(1 - grid[size - 1][0]) + "s']),
      /^Wrong.*the sub-diagonal is all(?!.*(Row|Diagonal-))/,
    ],
    ['mixed.java', edited(textbook(0), ['(c + 0)', '(c + 1)']), /^Wrong/],
    [
      'prose.java',
      edited(LINES, ['"Row[" + (r + 1) + "]: "', '"We have a winner in row " + r + " with "']),
      /^Not judged.*could not be read/,
    ],
  ]);
});

javaTest('legal Java runs', { timeout: 300_000 }, async () => {
  const release = jdkRelease();
  const compact = edited(
    LINES,
    ['public class Main {', ''],
    [/\}\s*$/g, ''],
    ['public static void main(String[] args)', 'void main()'],
  );
  const submissions = await expectMessages([
    ['outer.java', having('class A {} class B extends A { B() { FindGroup.this.super(); } }'), /^Right/],
    ['comment.java', having('FindGroup() { this /* ( */ ("X"); }'), /^Right/],
    ['field.java', having('int gridwalk;'), /^Right/],
    [
      'sleep.java',
      doing(
        'try { java.util.concurrent.TimeUnit.HOURS.sleep(1); Thread.sleep /* ( */ (9999999); } catch (InterruptedException e) {}',
      ),
      /^Right/,
    ],
    ['names.java', `// Makes gridwalk-result.json.\n${GROUPS}`, /^Right/],
    [
      'console.java',
      edited(LINES, [
        'int size = input.nextInt();',
        'java.io.Console console = System.console(); if (console == null) return; int size = Integer.parseInt(console.readLine());',
      ]),
      /^Right/,
    ],
    ['own/Table.java', TABLE, /^Right/],
    ['own/Math.java', 'public class Math {}'],
    ['own/module-info.java', 'module homework {}'],
    [
      'record.java',
      having('\nrecord Cell(int row, int col) {}'),
      release >= 16 ? /^Right/ : /^Not judged.*needs JDK 16/,
    ],
    [
      'compact.java',
      edited(compact, ['input.nextInt()', 'Integer.parseInt(IO.readln())']),
      release >= 25 ? /^Right/ : /^Not judged.*needs JDK 25/,
    ],
  ]);
  expect(submissions['field.java'].release).toBe(release);
});
