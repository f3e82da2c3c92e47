import type { Board } from '../../engine/board.ts';
import { looksLikeLecture } from '../../formats/lecture.ts';
import { boardFromReading, type Reading } from '../../formats/read/reading.ts';
import { otherSymbols } from '../../formats/read/symbols.ts';
import { describeSize, messageOf, UNCHANGED } from '../../formats/words.ts';
import type { Context } from '../context.ts';
import { textOfFile } from '../files.ts';
import type { NewSource } from '../history.ts';
import type { Notice, Offer } from '../state.ts';
import { openBoard } from './board.ts';
import { importLecture } from './lectures.ts';
import { openLink } from './links.ts';
import { dismissNotice, showError } from './messages.ts';
import { closeDialog } from './settings.ts';

/** Opens a board that was read from a text, and closes the dialog that it may have come through. */
export function openImported(
  store: Context,
  board: Board,
  source: NewSource,
  notice: Notice | null = null,
): void {
  openBoard(store, board, {
    source,
    opened: () => store.setState({ dialog: null, notice }),
  });
}

export const typeBoard = (store: Context, typedBoard: string): void => store.setState({ typedBoard });

/** Loads a board whose symbols leave no doubt, and offers to read them the other way round. */
function loadAtOnce(store: Context, reading: Reading, source: NewSource, occupied: readonly string[]): void {
  const board = boardFromReading(reading, 0, occupied);
  const meaning = occupied.length > 0 ? `${occupied.join(' and ')} is occupied` : 'no cell is occupied';
  openImported(store, board, source, {
    tone: 'info',
    text: [`Read ${describeSize(board)}; ${meaning}.`, ...reading.notes].join(' '),
    offer: {
      kind: 'swap',
      label: 'Swap symbols',
      reading,
      occupied: otherSymbols(reading.symbols, occupied),
    },
  });
}

function refuse(store: Context, error: unknown, offer?: Offer): void {
  const problem = messageOf(error);
  showError(store, problem.includes(UNCHANGED) ? problem : `${problem} ${UNCHANGED}`, offer);
}

function importText(store: Context, text: string, title: string, pad = false): void {
  dismissNotice(store);
  if (looksLikeLecture(text)) return void importLecture(store, text);
  store.jobs.inWorker(async (tasks) => tasks.readText(text, pad), {
    label: 'Reading the board',
    key: 'read',
    done(reading) {
      if ('ragged' in reading)
        refuse(store, reading.ragged, { kind: 'pad', label: 'Pad with empty cells', title, text });
      else if (reading.certain) loadAtOnce(store, reading, { title, kind: 'imported' }, reading.guess);
      else store.setState({ dialog: { name: 'open', preview: { reading, title } }, playing: false });
    },
    failed: (error) => refuse(store, error),
  });
}

export function acceptOffer(store: Context, offer: Offer): void {
  if (offer.kind === 'swap')
    loadAtOnce(store, offer.reading, store.getState().history.present.source, offer.occupied);
  else importText(store, offer.text, offer.title, true);
}

const PASTED_LINK =
  /^\s*(?:https?|file):[^\s#]*#(?=v=|(?:\S{0,200}&)?(?:board|lecture|slides|task)=)(\S+)\s*$/;

export function importBoard(store: Context, input: string | File): void {
  if (typeof input !== 'string') {
    textOfFile(input).then(
      (text) => importText(store, text, input.name),
      (error) => refuse(store, error),
    );
    return;
  }
  const fragment = PASTED_LINK.exec(input)?.[1];
  if (!fragment) return importText(store, input, 'Pasted board');
  closeDialog(store);
  void openLink(store, fragment, { pasted: true });
}
