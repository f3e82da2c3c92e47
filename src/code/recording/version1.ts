import type { Neighbours } from '../../engine/neighbours.ts';
import type { Role, Step } from '../plan.ts';
import { pack, unpack } from './packing.ts';
import type { RunnerResult, Submission } from './submission.ts';

// Turns a result of version 1 into today's. Nothing else knows the old format.

interface OldStep {
  /** Such as `from-text` or `sizeGroup:3,0`. */
  readonly step: string;
  readonly table?: number[][];
  readonly ending?: string;
  readonly exception?: string;
}

interface OldSubmission extends Pick<Submission, 'name' | 'files' | 'errors' | 'problem'> {
  readonly lesson?: string;
  readonly rivals: string[];
  readonly cases?: string;
  readonly traces: string[];
}

export interface Version1 {
  readonly neighbours: Neighbours;
  readonly isClass: boolean;
  readonly submissions: OldSubmission[];
}

const ROLES: Partial<Record<string, Role>> = { Wide: 'uneven', 'The first sample': 'sample' };

function stepOf(text: string, board: string): Step {
  const [name, argument = ''] = text.split(':');
  const findGroup = { do: 'new', name: 'FindGroup', args: [] } as const;
  if (name === 'from-text') return { ...findGroup, text: board };
  if (name === 'another') return { ...findGroup, text: argument, aside: true };
  if (name === 'from-flags') return { ...findGroup, flags: true };
  if (name === 'from-size') return { do: 'new', name: 'Table', args: [board.split('/').length] };
  if (name === 'set') return { do: 'put', name: '', args: [] };
  if (name === 'main') return { do: 'main', name, args: [] };
  const args = argument ? argument.split(',').map(Number) : [];
  return { do: 'call', name, args, ...(name === 'sizeGroup' && { cell: { col: args[0], row: args[1] } }) };
}

/** Version 1 stopped code far sooner, so on all but a tiny board that proves nothing. */
function endingOf({ ending, exception }: OldStep, board: string): string | undefined {
  if (exception === 'StackOverflowError') return 'overflow';
  if (ending === 'flood' || ending === 'slow' || exception === 'OutOfMemoryError')
    return board.replaceAll('/', '').length > 16 ? 'slow' : 'endless';
  return ending === 'undriven' ? 'unfit' : ending;
}

function upgradeCases(packed: string): string {
  const cases = unpack(packed) as { title: string; board: string; trials: OldStep[][] }[];
  return pack(
    cases.map(({ title, board, trials }) => ({
      title,
      role: /your board$/i.test(title) ? 'own' : ROLES[title],
      board,
      trials: trials.map((trial) =>
        trial.map((old) => {
          const { step, table, ...outcome } = old;
          return { ...outcome, ...stepOf(step, board), grid: table, ending: endingOf(old, board) };
        }),
      ),
    })),
  );
}

function upgrade({ lesson, rivals, cases, traces, ...rest }: OldSubmission): Submission {
  const suite = lesson === 'groups' ? 'find-group' : lesson;
  const common = { ...rest, suite, language: 'java', passedOver: rivals, unread: [], remarks: [] } as const;
  try {
    return { ...common, recordings: suite && cases ? [{ suite, cases: upgradeCases(cases), traces }] : [] };
  } catch {
    return { ...common, recordings: [], problem: 'Its recording is damaged.' };
  }
}

export const fromVersion1 = ({ neighbours, isClass, submissions }: Version1): RunnerResult => ({
  isClass,
  asked: { neighbours },
  submissions: submissions.map(upgrade),
});
