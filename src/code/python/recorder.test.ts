import { beforeAll, expect, test } from 'vitest';
import { boardFromSlashes } from '../../formats/rows.ts';
import { EventList } from '../../run/eventList.ts';
import { momentAt } from '../../run/moment.ts';
import { replayOf } from '../../run/replay.ts';
import { writeExercise } from '../exercises/custom.ts';
import { exerciseOf, EXERCISES } from '../exercises/list.ts';
import { solutionAnswers, solutionPlan } from '../judge/solving.ts';
import { planAgain, runAgain } from '../judge/watching.ts';
import { askRecording } from '../recording/narration.ts';
import { pack } from '../recording/packing.ts';
import { startPython } from '../testing/python.ts';
import { edited } from '../testing/runner.ts';
import { exampleOf, starterOf } from './starters.ts';

let python;
beforeAll(async () => void (python = await startPython()), 120_000);

const [COUNT, SIZE, FILL] = ['count', 'size-at', 'flood-fill'].map((id) => exampleOf(exerciseOf(id)));
const indented = (text) => text.replace(/^(?=.)/gm, '    ');
const first = (code) => edited(COUNT, ['    count = 0', `${indented(code)}\n    count = 0`]);
const withArray = (rows) =>
  edited(
    COUNT,
    ['set()', rows],
    ['(r, c) in seen', 'seen[r][c]'],
    ['(r, c) not in seen', 'not seen[r][c]'],
    ['seen.add((r, c))', 'seen[r][c] = True'],
  );

const GLOBALS = `N, M = map(int, input().split())
cells = [list(map(int, input().split())) for _ in range(N)]
visited = [[False] * M for _ in range(N)]
def blob(x, y):
    if not (0 <= x < N and 0 <= y < M) or visited[x][y] or not cells[x][y]:
        return 0
    visited[x][y] = True
    return 1 + sum(blob(x + dx, y + dy) for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)))
print(blob(0, 0))
`;

test.each(EXERCISES.filter(({ example }) => example))(
  'the example of $id is right, and its starter is not',
  (exercise) => {
    const asked = { exercise: exercise.id };
    expect([exampleOf, starterOf].map((textOf) => python.mark(textOf(exercise), asked).verdict)).toEqual([
      'right',
      'wrong',
    ]);
  },
);

test.each([
  [
    'a class',
    'count',
    `class Solution:\n${indented(edited(COUNT, ['(grid):\n    seen', '(self, grid: List[List[int]]):\n    seen']))}`,
    /^Right.*import for List/,
  ],
  [
    'a hint that it does not follow',
    'count',
    edited(COUNT, ['num_islands(grid)', 'num_islands(grid: list[list[str]])']),
    /^Right.*hint says that cells are strings, but it fails on those/,
  ],
  [
    'a board of one size',
    'size-at',
    edited(GLOBALS, ['x < N', 'x < 8'], ['y < M', 'y < 8']),
    /^Not judged.*size of its own board.*This would work/,
  ],
  ['a stray self', 'count', edited(COUNT, ['num_islands(', 'num_islands(self, ']), /^Right/],
  ['strings', 'count', edited(COUNT, ['== 0', '== "0"'], ['== 1', '== "1"']), /^Right.*strings/],
  [
    'other symbols',
    'count',
    edited(COUNT, ['== 0', '== "water"'], ['== 1', '== "land"']),
    /^Right.*land for an occupied/,
  ],
  [
    'a demonstration',
    'count',
    `import numpy\n${COUNT}\nwhile True:\n    print(num_islands(eval(input())))`,
    /^Right/,
  ],
  ['an array of marks', 'count', withArray('[[False] * len(row) for row in grid]'), /^Right/],
  ['globals, and recursion through sum', 'size-at', GLOBALS, /^Right/],
  [
    'a pair',
    'size-at',
    edited(SIZE, ['row, col):\n    seen', 'start):\n    col, row = start\n    seen']),
    /^Right.*the column and the row/,
  ],
  [
    'a fill that never goes left',
    'flood-fill',
    edited(FILL, [/^.*c - 1.*\n/gm, '']),
    /never tries the equal neighbour.*\(left\)/,
  ],
  [
    'a loop over the values',
    'count',
    'def f(grid):\n    return sum(x for row in grid for x in row)',
    /^Wrong(?!.*look at)/,
  ],
  ['a count for the largest', 'largest', COUNT, /^Wrong(?!.*read with)/],
  ['a broken constant', 'count', `LAND = one\n${COUNT.replace('== 1', '== LAND')}`, /Line 1 gives NameError/],
  ['a fill in place', 'flood-fill', edited(FILL, ['    return grid\n', '']), /^Right/],
  [
    'an index of -1',
    'count',
    edited(withArray('[[False] * len(row) for row in grid]'), ['c < 0', 'c < -1']),
    /^Wrong.*line 7 it uses column -1, which Python takes as the last/,
  ],
  [
    'one row',
    'count',
    withArray('[[False] * len(grid[0])] * len(grid)'),
    /^Wrong.*All rows of seen are the same list/,
  ],
  ['"1" and 1', 'count', edited(COUNT, ['== 0', '!= "1"']), /^Wrong.*A string never equals a number/],
  ['no return', 'count', edited(COUNT, ['    return count\n', '']), /^Wrong.*without returning a value/],
  ['no left', 'count', edited(COUNT, ['        fill(r, c - 1)\n', '']), /^Wrong.*never tries.*\(left\)/],
  ['no bound', 'count', edited(COUNT, ['r >= len(grid)', 'r > len(grid)']), /^Wrong.*IndexError.*line 7/],
  [
    'no marks',
    'count',
    edited(COUNT, ['seen.add((r, c))', 'pass']),
    /^Wrong.*never stops calling.*called again/,
  ],
  ['the same value', 'flood-fill', edited(FILL, ['old != value', 'True']), /^Wrong.*never stops calling/],
  [
    'an endless loop',
    'count',
    first('while True:\n    try: pass\n    except: pass'),
    /^Wrong.*never ends.*loop on line 15/,
  ],
  ['endless printing', 'count', first('while True: print("again")'), /^Wrong.*prints without end/],
  ['a huge list', 'count', first('[0] * 2**30'), /^Not judged.*memory/],
  ['input', 'count', first('input()'), /^Not judged.*waits for input/],
  ['a package', 'count', `import numpy\n${first('numpy.zeros(3)')}`, /^Not judged.*needs numpy/],
  [
    'a missing colon',
    'count',
    edited(COUNT, ['def fill(r, c):', 'def fill(r, c)']),
    /^Does not compile. On line 4, Python says/,
  ],
  ['no function', 'size-at', 'x = 1', /^Not judged.*def size_at\(grid, row, col\):/],
])('code with %s gets its verdict', (_, exercise, source, said) => {
  const { message, remarks } = python.mark(source, { exercise });
  expect([message, ...remarks].join(' ')).toMatch(said);
});

test("a run on the user's board shows variables, marks and decisions, however deep it goes", () => {
  const { marked } = python.mark(COUNT, { exercise: 'count' });
  const runOn = (rows) =>
    runAgain(marked, python.record(COUNT, planAgain(marked, { board: boardFromSlashes(rows) })));
  const { events, result } = runOn('XX_X');
  const those = (kind) => events.filter((event) => event.kind === kind);
  expect(result).toBe('Your code returns 2.');
  expect(those('mark').map(({ holder, cell }) => [holder, cell.col])).toEqual([
    ['seen', 0],
    ['seen', 1],
    ['seen', 3],
  ]);
  expect(those('variables').at(-1).values).toEqual({ r: 0, c: 2 });
  expect(those('step').map(({ why }) => why)).toContain('`r < 0` is true (r is -1).');
  expect(runOn(Array(40).fill('X'.repeat(40)).join('/')).result).toBe('Your code returns 1.');
});

test('a solution makes an exercise, unless it throws or varies', () => {
  const answersOf = (body, dropped = []) =>
    solutionAnswers(
      python.record(`def corner(grid):\n    return ${body}`, solutionPlan({ added: [], dropped })),
    );
  const custom = pack(writeExercise({ title: 'Corner', statement: '', ...answersOf('grid[0][-1] == 1') }));
  const verdicts = ['bool(grid[0][len(grid[0]) - 1])', 'grid[0][0] == 1', 'grid[0][-1] == 0'].map(
    (body) => python.mark(`def f(grid):\n    return ${body}`, { custom }).verdict,
  );
  expect(verdicts).toEqual(['right', 'wrong', 'wrong']);
  expect(() => answersOf('grid[1][0]')).toThrow(/throws IndexError on the board "One empty cell".*\n {2}0$/);
  expect(() => answersOf('__import__("random").random()')).toThrow(/answers differently twice/);
});

test('the usual name gives the exercise, as Python spells it', () => {
  const { exercise, verdict } = python.mark(edited(COUNT, ['        fill(r, c - 1)\n', '']));
  expect([exercise, verdict]).toEqual(['count', 'wrong']);
});

test('a wrong list is not said to be in another order', () => {
  const answers = solutionAnswers(
    python.record('def f(grid): return [sum(row) for row in grid]', solutionPlan({ added: [], dropped: [] })),
  );
  const custom = pack(writeExercise({ title: 'Sums', statement: '', ...answers }));
  const { message } = python.mark('def f(grid): return [sum(col) for col in zip(*grid)]', { custom });
  expect(message).toMatch(/^Wrong(?!.*another order)/);
});

test("a step's question is about the call that is on show", () => {
  const { marked } = python.mark(COUNT, { exercise: 'count' });
  const run = runAgain(marked, python.record(COUNT, planAgain(marked, { board: boardFromSlashes('X') })));
  const replay = replayOf({ ...run, events: EventList.from(run.events) });
  const asked = Array.from(replay.steps, (_, step) => askRecording(momentAt(replay, step)));
  expect(asked.map(({ text, right }) => `${text} ${right}`)).toEqual(
    expect.arrayContaining([
      'Does fill(0, 0) return at once? No',
      'Does fill(-1, 0) return at once? Yes',
      'What does num_islands(…) return? 1',
    ]),
  );
});

test('a board on which code had to be stopped does not pass', () => {
  const passesOnLarge = (source) => {
    const { marked } = python.mark(source, { exercise: 'count' });
    return runAgain(
      marked,
      python.record(source, planAgain(marked, { board: boardFromSlashes('X'.repeat(40)) })),
    ).passes;
  };
  expect([COUNT, first('while len(grid[0]) == 40: pass')].map(passesOnLarge)).toEqual([true, false]);
});
