import type { Board } from '../engine/board.ts';
import type { Size } from '../engine/geometry.ts';
import { CUT_OFF, packCells, packedLength, READABLE_CELLS, readLink, unpackCells } from '../text/link.ts';
import { DEFAULT_SETTINGS, type Settings } from '../text/settings.ts';
import { describeSize, messageOf } from '../text/words.ts';
import { changeSettings, openBoard } from './changes.ts';
import { soon } from './jobs.ts';
import { showError, type Store } from './store.ts';

const CHUNK = 1024;

/** Fed in small chunks, so that a reader who stops early has not unpacked much more than it read. */
function streamOf(bytes: Uint8Array<ArrayBuffer>, chunk: number): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(offset, (offset += chunk)));
    },
  });
}

async function compress(board: Board): Promise<string> {
  const reader = streamOf(packCells(board), 64 * CHUNK)
    .pipeThrough(new CompressionStream('deflate'))
    .getReader();
  let binary = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    for (let start = 0; start < part.value.length; start += CHUNK)
      binary += String.fromCharCode(...part.value.subarray(start, start + CHUNK));
    // Streams run on without a pause, which on a large board would freeze the page.
    await new Promise<void>(soon);
  }
  // The closing letter keeps a last `-` or `_` from being taken for punctuation.
  return `${btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}e`;
}

async function decompress(size: Size, text: string): Promise<Board> {
  const cells = new Uint8Array(packedLength(size));
  let length = 0;
  try {
    const binary = atob(text.slice(0, -1).replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    const reader = streamOf(bytes, CHUNK).pipeThrough(new DecompressionStream('deflate')).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      length += part.value.length;
      if (length > cells.length) {
        await reader.cancel();
        break;
      }
      cells.set(part.value, length - part.value.length);
    }
  } catch (cause) {
    throw new Error(`Its compressed board is incomplete or altered. ${CUT_OFF}`, { cause });
  }
  if (length !== cells.length) {
    throw new Error(
      `It promises ${describeSize(size)} but unpacks to ${length > cells.length ? 'more' : 'less'}.`,
    );
  }
  return unpackCells(size, cells);
}

/** The compressed cells for `writeLink`, or nothing for a board small enough to spell out. */
export const packedCellsOf = async (board: Board): Promise<string | undefined> =>
  board.rows * board.cols > READABLE_CELLS ? compress(board) : undefined;

export async function readFragment(
  fragment: string,
): Promise<{ board?: Board; settings: Partial<Settings> }> {
  const { settings, board, packed } = readLink(fragment);
  return { settings, board: packed ? await decompress(packed.size, packed.text) : board };
}

interface Arrival {
  readonly first?: boolean;
  /** Where the user was in this very link before a reload. */
  readonly resumed?: Settings;
  /** Runs first if the link holds no board, so that its settings or its error go on top of what this opens. */
  otherwise?(): Promise<void>;
}

/** Opens what a fragment holds, or says why not. */
export async function openLink(
  store: Store,
  fragment: string,
  { first, resumed, otherwise }: Arrival = {},
): Promise<void> {
  try {
    const { board, settings } = await readFragment(fragment);
    if (board) {
      const source = { title: 'From a link', kind: 'link' } as const;
      return openBoard(store, board, {
        source,
        settings: resumed ?? { ...DEFAULT_SETTINGS, ...settings },
        first,
      });
    }
    await otherwise?.();
    if (!resumed && Object.keys(settings).length > 0) changeSettings(store, settings);
  } catch (error) {
    await otherwise?.();
    showError(store, `This link cannot be opened. ${messageOf(error)}`);
  }
}
