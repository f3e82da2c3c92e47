import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { narrateRecording } from '../check/code/narration.ts';
import { cellAt, emptyBoard } from '../engine/board.ts';
import { boardFromSlashes } from '../formats/rows.ts';
import { markSubmission, recordingOf } from '../lessons/marking.ts';
import { EventList } from '../run/eventList.ts';
import { momentAt } from '../run/moment.ts';
import { replayOf } from '../run/replay.ts';
import { javaTest } from '../testing/java.ts';
import { runnerSource } from './source.ts';
import { FIXTURES, folderWith, javac, program, record } from './testing/runner.ts';

function sentencesOf(recording) {
  const replay = replayOf({ ...recording, events: EventList.from(recording.events) });
  return Array.from(replay.steps, (_, step) => narrateRecording(momentAt(replay, step)).what);
}

/** A `flat` program names a cell by one number, which cannot be placed on the board. */
function expectWatchable(submission, marking, flat) {
  const usual = marking.cases.findIndex(({ title }) =>
    /^(Tall|expand on a wide table|The first sample)$/.test(title),
  );
  const recording = recordingOf(submission, 4, marking.failingCase ?? usual);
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
  const folder = folderWith({ 'Gridwalk.java': runnerSource(undefined, 4) });
  const { status, stderr } = javac(folder, ['-Xlint:all', '-Werror', '--release', '11', 'Gridwalk.java']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

for (const set of ['first', 'second', 'third', 'fourth']) {
  javaTest(`the ${set} class gets its verdicts and places, and can be watched`, { timeout: 180_000 }, () => {
    const answers = JSON.parse(readFileSync(join(FIXTURES, set, 'answers.json'), 'utf8'));
    const { submissions, isClass } = record(folderWith({}), ['--class', join(FIXTURES, set, 'class')]);
    expect([isClass, submissions.length]).toEqual([true, answers.length]);
    const places = [];
    for (const submission of submissions) {
      const marking = markSubmission(submission, 4);
      const { verdict, wrongMethods, inMethod, lines, flat } = answers.find(
        ({ id }) => id === submission.name,
      );
      const accused = Object.keys(marking.failures).filter(
        (name) => ![...wrongMethods, inMethod].includes(name),
      );
      expect([marking.verdict, accused], marking.message).toEqual([verdict, []]);
      if (verdict === 'no-compile') expect(marking.place.line).toBe(lines[0]);
      else expectWatchable(submission, marking, flat);
      const near = lines?.some((line) => Math.abs(line - marking.place.line) <= 2);
      if (verdict === 'wrong') places.push({ inside: marking.place.method === inMethod, near });
    }
    expect(places.filter(({ inside }) => inside).length / places.length).toBeGreaterThanOrEqual(0.8);
    expect(places.filter(({ near }) => near).length / places.length).toBeGreaterThanOrEqual(0.5);
  });
}

javaTest("a student's run uses the page's board and neighbours, and adds only the result", () => {
  const folder = folderWith({
    'FindGroup.java': program('p16/FindGroup.java'),
    'OldTest.java': 'class OldTest {',
  });
  const result = record(folder, [], runnerSource(boardFromSlashes('X2X/_X_'), 8));
  expect(readdirSync(folder).sort()).toEqual([
    'FindGroup.java',
    'Gridwalk.java',
    'OldTest.java',
    'gridwalk-result.json',
  ]);
  const marking = markSubmission(result.submissions[0], result.neighbours);
  expect(marking.cases.at(-1)).toEqual({ title: 'Your board', rows: ['X_X', '_X_'], wrong: true });
  expect(marking.finding).toBe('an occupied neighbour is never tried');
  expect(markSubmission(result.submissions[0], 4).verdict).toBe('right');
});

test('a board that is too large to run is left out of the download', () => {
  expect(runnerSource(emptyBoard({ rows: 64, cols: 64 }), 4)).toContain('Your_board');
  expect(runnerSource(emptyBoard({ rows: 65, cols: 64 }), 4)).toBe(runnerSource(undefined, 4));
});
