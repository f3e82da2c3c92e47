import type { Board } from '../engine/board.ts';
import type { Size } from '../engine/geometry.ts';
import { CUT_OFF, packCells, packedLength, READABLE_CELLS, readLink, unpackCells } from '../formats/link.ts';
import { describeSize } from '../formats/words.ts';
import { SETTING_FIELDS, type Settings } from '../lessons/settings.ts';
import { soon } from './jobs.ts';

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
  const { settings, board, packed } = readLink(fragment, SETTING_FIELDS);
  return { settings, board: packed ? await decompress(packed.size, packed.text) : board };
}
