import { replayAlgorithm } from '../lessons/assignment.ts';
import { ASSIGNMENTS } from '../lessons/assignments.ts';
import { DEFAULT_OPTIONS } from '../lessons/settings.ts';
import { momentAt } from '../run/moment.ts';
import { eventsOf, textOf } from '../run/run.ts';

export const ALGORITHMS = Object.assign(
  {},
  ...Object.values(ASSIGNMENTS).map(({ algorithms }) => algorithms),
);

export const replayWith = (id, board, options = DEFAULT_OPTIONS, mistake = undefined) =>
  replayAlgorithm(ALGORITHMS[id], board, options, mistake);

export const momentsOf = (replay) => Array.from(replay.steps, (_, index) => momentAt(replay, index));

export const printedBy = (run) => textOf(eventsOf(run, 'print'));
