import type { Board } from '../../../engine/board.ts';
import { samePosition, transposed, type Position } from '../../../engine/geometry.ts';
import { search } from '../../../engine/table.ts';
import { rowAndColumn } from '../../../formats/words.ts';
import { readMessage, type Message } from '../../../lessons/table/judge/messages.ts';
import { callText, datumText, type Performed } from '../../recording/cases.ts';
import type { Evidence, Referee, Ruling } from '../exercise.ts';

/** The assignment leaves the message open, so any way of naming a place is right if both searches keep to it. */
const READINGS = [false, true].flatMap((columnFirst) => [0, 1].map((first) => ({ first, columnFirst })));

type Reading = (typeof READINGS)[number];

const DEBUG_PRINT = /check|debug|look|scan|visit|try|searching|enter|compar/i;
const ANSWER = /found|first|last|occur/i;
const NEGATIVE = /\b(?:no|not|none|nothing|never|missing|absent|unable|cannot|sorry)\b|n['’]t\b/i;
const PLACE = /\bat\b|^\W*(?:row|\d)|[([]\d+\W+\d+[)\]]/i;

/** "0 matches for 7" has two numbers, and names no place. */
const mayBeCount = (text: string): boolean =>
  /\b0\b/.test(text) && !/\brow|\bcol|\d ?(?:,|\]\[|x) ?\d|\bat\b/i.test(text);

export const isSearch = ({ name }: Performed): boolean => name.startsWith('search');

const endOf = ({ name }: Performed): 'first' | 'last' => (name === 'searchFirst' ? 'first' : 'last');

export const hitOf = (board: Board, step: Performed): Position | null =>
  search(board, endOf(step), step.args[0]);

const namesPlace = ({ hit }: Message): boolean => typeof hit === 'object';

/** What a search says, without its debug prints. A message may run over several lines. */
function messagesOf(step: Performed): Message[] {
  const read = (text: string): Message[] => [readMessage({ line: 1, text }, endOf(step)) ?? []].flat();
  const lines = step.printed.split('\n');
  const all = lines.flatMap(read);
  const firm = all.filter(
    ({ printed: { text }, hit }) => !DEBUG_PRINT.test(text) && (hit === false || ANSWER.test(text)),
  );
  if (firm.some(namesPlace)) return firm;
  const last = all.filter(namesPlace).slice(-1);
  return [
    ...firm,
    ...(last.length > 0
      ? last
      : read(lines.filter((line) => !DEBUG_PRINT.test(line)).join(' ')).filter(namesPlace)),
  ];
}

function isAt({ hit, printed }: Message, at: Position, { first, columnFirst }: Reading): boolean {
  if (typeof hit === 'boolean') return hit;
  const place = { row: hit.row - first, col: hit.col - first };
  const isLabelled = /\brow\b/i.test(printed.text) && /\bcol/i.test(printed.text);
  return samePosition(columnFirst && !isLabelled ? transposed(place) : place, at);
}

export function judgeSearches({ cases }: Evidence): Referee {
  const places = cases.flatMap(({ board, trials }) =>
    trials.flatMap(([, step]) => {
      const hit = step && isSearch(step) && hitOf(board, step);
      return hit
        ? messagesOf(step)
            .filter(namesPlace)
            .map((message) => ({ message, hit }))
        : [];
    }),
  );
  const fitting = READINGS.map(
    (each) => places.filter(({ message, hit }) => isAt(message, hit, each)).length,
  );
  const reading = READINGS[fitting.indexOf(Math.max(...fitting))];
  const unusual = [
    reading.first === 1 && 'counted from 1',
    reading.columnFirst && 'with the column first',
  ].filter(Boolean);

  return {
    reading: unusual.length > 0 ? `the searches' places ${unusual.join(', ')}` : undefined,
    rule({ tried, step }) {
      const [call, hit, target] = [callText(step), hitOf(tried.board, step), step.args[0]];
      const truth = hit ? `the ${endOf(step)} ${target} is at ${rowAndColumn(hit)}` : `there is no ${target}`;
      const fault = (what: string, text?: string): Ruling => ({
        headline: `${call} ${what}`,
        sentence: `${call} ${text ? `prints "${text.trim().slice(0, 100)}"` : what}, but ${truth}.`,
        cells: hit ? [hit] : [],
      });
      if (step.value !== Boolean(hit)) return fault(`returns ${datumText(step.value)}`);
      if (step.printed.trim() === '') return fault('prints no message');
      const messages = messagesOf(step);
      if (!hit) {
        const denies = messages.some((message) => message.hit === false);
        const claim = messages.find(
          ({ printed: { text }, hit: said }) =>
            said &&
            !DEBUG_PRINT.test(text) &&
            !mayBeCount(text) &&
            (ANSWER.test(text) || (!denies && !NEGATIVE.test(text) && PLACE.test(text))),
        );
        return claim ? fault('names a place for a value that is absent', claim.printed.text) : 'passed';
      }
      const untrue = messages.find((message) => !isAt(message, hit, reading));
      if (untrue)
        return fault(
          untrue.hit ? 'names the wrong place' : 'says that the value is absent',
          untrue.printed.text,
        );
      // "No match" may be about the table, which is untrue, or about one cell of it.
      const unclear = step.printed
        .split('\n')
        .find((line) => NEGATIVE.test(line) && !DEBUG_PRINT.test(line) && !/\brow\b|\d\D+\d/i.test(line));
      if (unclear)
        return { skipped: `${call} finds the value, but also prints "${unclear.trim().slice(0, 100)}".` };
      if (messages.some(namesPlace)) return 'passed';
      return /\d\D+\d/.test(step.printed)
        ? { skipped: `The place in the message of ${step.name} could not be read.` }
        : fault('names no place', step.printed.replaceAll('\n', ' '));
    },
  };
}
