import type { Board } from '../engine/board.ts';
import type { Work } from '../engine/work.ts';
import { boardBuilder, RaggedError, readingText, type Reading } from '../text/read/reading.ts';
import { otherSymbols } from '../text/read/symbols.ts';
import { describeSize, messageOf } from '../text/words.ts';
import { openBoard } from './changes.ts';
import { textOfFile } from './files.ts';
import type { Source } from './history.ts';
import { runJob } from './jobs.ts';
import { showError, type Notice, type Store } from './store.ts';

export function openImported(
  store: Store,
  board: Board | Work<Board>,
  source: Source,
  notice?: Notice,
): void {
  openBoard(store, board, {
    source,
    opened: () => store.setState({ dialog: null, notice: notice ?? null }),
  });
}

/** Loads a board whose symbols leave no doubt, and offers to read them the other way round. */
function loadAtOnce(store: Store, reading: Reading, source: Source, occupied: readonly string[]): void {
  const [grid] = reading.grids;
  const others = otherSymbols(reading.symbols, occupied);
  const meaning = occupied.length > 0 ? `${occupied.join(' and ')} is occupied` : 'no cell is occupied';
  openImported(store, boardBuilder(reading, occupied)(grid), source, {
    tone: 'info',
    text: [
      `Read ${describeSize({ rows: grid.rows.length, cols: grid.cols })}; ${meaning}.`,
      ...reading.notes,
    ].join(' '),
    action: { label: 'Swap symbols', run: () => loadAtOnce(store, reading, source, others) },
  });
}

function refuse(store: Store, error: unknown, action?: Notice['action']): void {
  showError(store, `${messageOf(error)} Your board is unchanged.`, action);
}

function importText(store: Store, text: string, title: string, pad: boolean): void {
  store.setState({ notice: null });
  runJob(store, {
    label: 'Reading the board',
    work: readingText(text, { pad }),
    done(reading) {
      if (reading.certain) loadAtOnce(store, reading, { title, kind: 'imported' }, reading.guess);
      else store.setState({ dialog: { name: 'open', preview: { reading, title } } });
    },
    failed(error) {
      const offer = { label: 'Pad with empty cells', run: () => importText(store, text, title, true) };
      refuse(store, error, error instanceof RaggedError ? offer : undefined);
    },
  });
}

const PASTED_LINK = /^\s*(?:https?|file):[^\s#]*#(?=v=|board=|\S{0,200}&board=)(\S+)\s*$/;

function importPasted(store: Store, text: string): void {
  const fragment = PASTED_LINK.exec(text)?.[1];
  if (!fragment) return importText(store, text, 'Pasted board', false);
  store.setState({ dialog: null });
  location.hash = fragment;
}

export function importBoard(store: Store, input: string | File): void {
  if (typeof input === 'string') return importPasted(store, input);
  textOfFile(input).then(
    (text) => importText(store, text, input.name, false),
    (error) => refuse(store, error),
  );
}
