import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cellAt, emptyBoard } from '../../engine/board.ts';
import { boardFromSlashes } from '../../formats/rows.ts';
import { EventList } from '../../run/eventList.ts';
import { momentAt } from '../../run/moment.ts';
import { replayOf } from '../../run/replay.ts';
import { javaTest } from '../../testing/java.ts';
import { planOf } from '../exercises/list.ts';
import { markSubmission } from '../judge/mark.ts';
import { narrateRecording } from '../recording/narration.ts';
import { javac } from '../testing/jdk.ts';
import { folderWith, NO_PAGE, record, recordAsStudent, watched } from '../testing/runner.ts';
import { programNamed, variants, writeClass } from '../testing/variants.ts';
import { runnerSource } from './source.ts';

function sentencesOf(recording) {
  const replay = replayOf({ ...recording, events: EventList.from(recording.events) });
  return Array.from(replay.steps, (_, step) => narrateRecording(momentAt(replay, step)).what);
}

/** A `flat` program names a cell by one number, which cannot be placed on the board. */
function expectWatchable(submission, marking, flat) {
  const usual = marking.cases.findIndex(({ title }) =>
    /^(Tall|expand on a wide table|The first sample)$/.test(title),
  );
  const recording = watched(submission, {}, marking.failingCase ?? usual);
  const { events, board, source } = recording;
  const those = (kind) => events.filter((event) => event.kind === kind);
  const sentences = sentencesOf(recording);
  expect(sentences.join(), marking.name).not.toMatch(/undefined|NaN/);
  expect(events.filter(({ line }) => source[line] === undefined)).toEqual([]);
  expect(those('call').length, marking.name).toBeGreaterThan(0);
  if (recording.ending === 'returned') expect(those('return').length).toBe(those('call').length);
  if (marking.verdict === 'wrong') return expect(sentences[recording.firstWrongStep]).toBeDefined();
  expect(recording.placed, marking.name).toBe(!flat);
  if (flat || marking.lesson !== 'groups') return;
  // However it stores and passes cells, a right program takes each occupied one, in four groups.
  expect(
    those('visit').map(({ cell }) => cellAt(board, cell)),
    marking.name,
  ).toEqual(Array(8).fill(1));
  expect(new Set(those('visit').map(({ group }) => group)).size).toBe(4);
}

javaTest('the runner is Java 11 without a warning', () => {
  const folder = folderWith({ 'Gridwalk.java': runnerSource(planOf({}), NO_PAGE) });
  const parts = readdirSync(import.meta.dirname)
    .filter((name) => name.endsWith('.java') && name !== 'Gridwalk.java')
    .map((name) => join(import.meta.dirname, name));
  const { status, stderr } = javac(folder, [
    '-Xlint:all',
    '-Werror',
    '--release',
    '11',
    '-d',
    '.',
    'Gridwalk.java',
    ...parts,
  ]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

javaTest('four classes get their verdicts and places, and can be watched', { timeout: 400_000 }, async () => {
  const folder = folderWith({});
  writeClass(join(folder, 'class'), variants);
  const { submissions, isClass } = await record(folder, ['--class', 'class']);
  expect([isClass, submissions.length]).toEqual([true, variants.length]);
  const places = [];
  for (const submission of submissions) {
    const marking = markSubmission(submission, {});
    const {
      must: verdict,
      set,
      wrongMethods,
      inMethod,
      lines,
      flat,
    } = variants.find(({ name }) => name === submission.name);
    const accused = Object.keys(marking.failures).filter(
      (name) => ![...wrongMethods, inMethod].includes(name),
    );
    expect.soft([marking.verdict, accused], `${marking.name}: ${marking.message}`).toEqual([verdict, []]);
    if (verdict === 'no-compile') expect(marking.place.line).toBe(lines[0]);
    else expectWatchable(submission, marking, flat);
    const near = lines?.some((line) => Math.abs(line - marking.place?.line) <= 2);
    if (verdict === 'wrong') places.push({ set, inside: marking.place?.method === inMethod, near });
  }
  for (const set of ['first', 'second', 'third', 'fourth']) {
    const share = (key) =>
      places.filter((each) => each.set === set && each[key]).length /
      places.filter((each) => each.set === set).length;
    expect(share('inside'), set).toBeGreaterThanOrEqual(0.8);
    expect(share('near'), set).toBeGreaterThanOrEqual(0.5);
  }
});

javaTest("a student's run uses the page's board and neighbours, and adds only the result", async () => {
  const folder = folderWith({
    'FindGroup.java': programNamed('visited-array-right'),
    'Math.java': 'public class Math {}',
    'OldTest.java': 'class OldTest {',
  });
  const result = await recordAsStudent(
    folder,
    planOf({ neighbours: 8 }, { own: { board: boardFromSlashes('X2X/_X_') } }),
  );
  expect(readdirSync(folder).sort()).toEqual([
    'FindGroup.java',
    'Gridwalk.java',
    'Math.java',
    'OldTest.java',
    'gridwalk-result.json',
  ]);
  const marking = markSubmission(result.submissions[0], result.asked);
  expect(marking.cases.at(-1)).toMatchObject({
    title: 'Your board',
    role: 'own',
    rows: ['X_X', '_X_'],
    wrong: true,
  });
  expect(marking.remarks).toEqual(['OldTest.java does not compile.']);
  expect(marking.finding).toBe('an occupied neighbour is never tried');
  expect(markSubmission(result.submissions[0], {}).verdict).toBe('right');
});

test('a board that is too large to run is left out of the download', () => {
  const planWith = (rows) => planOf({}, { own: { board: emptyBoard({ rows, cols: 64 }) } });
  expect(planWith(64)).not.toEqual(planOf({}));
  expect(planWith(65)).toEqual(planOf({}));
});
