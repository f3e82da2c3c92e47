import { cellAt, sameBoard, type Board } from '../../engine/board.ts';
import { onBoard, samePosition, sameSize, type Position } from '../../engine/geometry.ts';
import { search } from '../../engine/table.ts';
import type { Work } from '../../engine/work.ts';
import { printingLines, wholeText } from '../../text/printout.ts';
import { printPretty, printRaw, searchMessage } from '../../text/printTable.ts';
import { counted, rowAndColumn } from '../../text/words.ts';
import { Differences } from '../differences.ts';
import { readDigitRow, readingDigits, type DigitRow } from '../digitRows.ts';
import { causesOf, type Fault, type Given, type Judged, type Model, type Printed } from '../report.ts';
import { NARROW_ZEROS, TABLE_MODELS } from './models.ts';
import type { Message } from './messages.ts';
import { parsingTables } from './parse.ts';
import { readingPretty, type Pretty } from './pretty.ts';
import { pulledApart } from './seams.ts';
import { follows, mismatchOf, MOST_CELLS_MODELLED } from './succession.ts';

/** One table, each time it was printed, with the searches in it. */
interface Episode {
  readonly board?: Board;
  readonly fromText: boolean;
  readonly lines: Printed[];
  readonly expected: (() => string)[];
  readonly differences: Differences;
  readonly messages: Message[];
  readonly models: Model[];
  fault?: Fault;
  /** Something in it was held against something else. A lone table is only a start. */
  judged: boolean;
  /** A table in it could not be read, so nothing says what the next one should follow from. */
  lostTrack?: boolean;
}

const newEpisode = (board: Board | undefined, fromText: boolean): Episode => ({
  board,
  fromText,
  lines: [],
  expected: [],
  differences: new Differences(),
  messages: [],
  models: [],
  judged: false,
});

function messageFault(
  board: Board,
  { end = 'first', target, hit }: Message,
  right: Position | null,
): Fault | undefined {
  if (samePosition(hit, right)) return;
  const cells = [hit, right].filter((at) => at !== null).filter((at) => onBoard(board, at));
  const headline = `the search for ${target} is wrong`;
  if (!hit)
    return {
      headline,
      cells,
      sentence: `You say that ${target} is not in the table, but it is at ${right && rowAndColumn(right)}.`,
    };
  const truth = right ? `it is at ${rowAndColumn(right)}` : `the table has no ${target}`;
  const there =
    onBoard(board, hit) && cellAt(board, hit) !== target ? `, which holds ${cellAt(board, hit)}` : '';
  return {
    headline,
    cells,
    sentence: `You give the ${end} ${target} at ${rowAndColumn(hit)}${there}, but ${truth}.`,
  };
}

/** Each search is its own method, so a model may explain one and not the other. */
function searchModels(board: Board, messages: readonly Message[], { end, target }: Message): Model[] {
  const printed = messages.flatMap((message) =>
    message.end === end && message.target === target && message.hit ? rowAndColumn(message.hit) : [],
  );
  const places = [...new Set(printed)].join(';');
  return TABLE_MODELS.filter(
    ({ methods }) =>
      end && places !== '' && methods.hits?.(board, end, target).map(rowAndColumn).join(';') === places,
  );
}

function* closing(episode: Episode): Work<Judged> {
  const { board, messages, models, differences, expected } = episode;
  const hits = new Map<string, Position | null>();
  const explained = new Set<string>();
  for (const message of messages) {
    if (!board) break;
    const { end = 'first', target } = message;
    const key = `${end} ${target}`;
    if (!hits.has(key)) hits.set(key, search(board, end, target));
    const right = hits.get(key) ?? null;
    const fault = messageFault(board, message, right);
    episode.fault ??= fault;
    episode.lines.push(message.printed);
    expected.push(() => `${fault ? searchMessage(end, target, right) : message.printed.text}\n`);
    if (fault && explained.size < 8 && !explained.has(key)) {
      explained.add(key);
      models.push(...searchModels(board, messages, message));
    }
    yield 1;
  }
  return {
    lesson: 'table',
    board,
    boardFromText: episode.fromText && board !== undefined,
    lines: episode.lines,
    fault: episode.fault,
    differences: differences.found,
    absent: episode.fromText ? [] : ['the table'],
    causes: causesOf(models),
    causesUntried: board && board.rows * board.cols > MOST_CELLS_MODELLED,
    target: messages[0]?.target,
    expected: () => expected.map((text) => text()).join(''),
  };
}

class TableJudge {
  readonly episodes: Episode[];

  constructor(given: Given) {
    this.episodes = [newEpisode(given.board, false)];
  }

  get current(): Episode {
    return this.episodes[this.episodes.length - 1];
  }

  get before(): Board | undefined {
    return this.current.fromText && !this.current.lostTrack ? this.current.board : undefined;
  }

  *table(
    lines: Printed[],
    { board, fault, narrowZeros }: Pretty,
    form: 'raw' | 'pretty',
    heading: string,
    afterRaw: boolean,
  ): Work<void> {
    const { before } = this;
    const context = {
      line: lines[0].line,
      prettyOfRaw: form === 'pretty' && afterRaw,
      headed: heading !== '',
      announcedAsNew: /\b(?:new (?:table|maze)|construct|init|random)/i.test(heading),
    };
    const fits = before && board && follows(before, board);
    const mismatch = before && board && !fits ? mismatchOf(before, board, context) : null;
    if (fits || mismatch) this.current.judged = true;
    if (!before || (board && !sameBoard(before, board))) this.episodes.push(newEpisode(board, true));
    // Zeros that are then filled were a new table, and not a resize that lost its contents.
    const emptied = this.episodes.at(-2);
    if (
      before &&
      board &&
      !fits &&
      !mismatch &&
      sameSize(before, board) &&
      emptied?.models.some(({ cause }) => cause === 'contents-lost')
    )
      emptied.judged = false;
    const episode = this.current;
    episode.judged ||= Boolean(fits || mismatch || fault);
    episode.lostTrack = !board;
    episode.fault ??= fault ?? mismatch?.fault;
    episode.models.push(...(narrowZeros ? [NARROW_ZEROS] : []), ...(mismatch?.models ?? []));
    const right = mismatch?.right ?? board ?? before;
    const printout = right && (form === 'raw' ? printRaw : printPretty)(right);
    const rightLines = printout && !episode.fault ? yield* printingLines(printout) : [];
    lines.forEach((printed, index) => {
      episode.lines.push(printed);
      if (!episode.fault) episode.differences.compare(printed, rightLines[index]);
    });
    episode.expected.push(() => (printout ? wholeText(printout) : ''));
  }

  *raw(rows: DigitRow[], heading: string): Work<void> {
    const board = yield* readingDigits(rows);
    const [{ printed, cells }] = rows;
    const { before, current } = this;
    if (
      before &&
      board &&
      rows.length === 1 &&
      before.rows > 1 &&
      current.lines.at(-1)?.line === printed.line - 1 &&
      readDigitRow(current.lines[current.lines.length - 1]) &&
      !follows(before, board)
    ) {
      const sentence = `The row on line ${printed.line} has ${counted(cells.length, 'cell')}, but those above it have ${before.cols}.`;
      yield* this.table(
        [printed],
        { fault: { headline: 'the rows differ in length', sentence } },
        'raw',
        heading,
        false,
      );
    } else if (board)
      yield* this.table(
        rows.map(({ printed }) => printed),
        { board },
        'raw',
        heading,
        false,
      );
    // Searches after a table of other values cannot be judged; a lone number is just typed input.
    else if (rows.length > 1) this.episodes.push(newEpisode(undefined, true));
  }

  message(message: Message): void {
    this.current.messages.push(message);
    this.current.judged ||= this.current.board !== undefined;
  }
}

export function* judgingTables(lines: readonly Printed[], given: Given): Work<Judged[]> {
  const items = yield* parsingTables(lines);
  const judge = new TableJudge(given);
  for (const [index, item] of items.entries()) {
    if (item.kind === 'message') judge.message(item);
    else if (item.kind === 'raw')
      for (const rows of pulledApart(item.rows, judge.before, items.slice(index + 1, index + 5)))
        yield* judge.raw(rows, item.heading);
    else
      yield* judge.table(
        item.lines,
        yield* readingPretty(item.lines, judge.before),
        'pretty',
        item.heading,
        items[index - 1]?.kind === 'raw',
      );
    yield index / items.length;
  }
  const judged = [];
  for (const episode of judge.episodes) if (episode.judged) judged.push(yield* closing(episode));
  return judged;
}
