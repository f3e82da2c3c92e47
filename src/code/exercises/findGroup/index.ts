import { findFills, placeFills } from '../../observe/fills.ts';
import { callersOf, isCall } from '../../recording/trace.ts';
import type { Evidence, Exercise } from '../exercise.ts';
import { FIND_GROUP_SUITE, METHODS } from './cases.ts';
import { blameGroups, judgeFindGroup } from './judge.ts';
import { observeGroups } from './observe.ts';

function remarks(evidence: Evidence): string[] {
  const calls = evidence.cases
    .filter(({ role }) => role === 'uneven')
    .flatMap((tried) =>
      tried.trials.flatMap((trial) => evidence.traceOf(tried, trial).events.filter(isCall)),
    );
  const recurses = calls.some((call) => callersOf(call).some(({ heading }) => heading === call.heading));
  return calls.length === 0 || recurses ? [] : ['It uses no recursion, which the assignment is about.'];
}

export const FIND_GROUP: Exercise = {
  id: 'find-group',
  title: 'The FindGroup class',
  statement:
    'Write the class FindGroup, with two constructors, printBoard, sizeGroup, numGroups and printGroups.',
  suite: FIND_GROUP_SUITE,
  lesson: 'groups',
  usesNeighbours: true,
  methods: METHODS,
  judge: judgeFindGroup,
  blame: blameGroups,
  observe: observeGroups,
  place: (tried, trial, evidence, failure) =>
    placeFills(findFills(tried, trial, evidence, tried.board), trial, failure),
  remarks,
};
