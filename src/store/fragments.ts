import type { Board } from '../engine/board.ts';
import type { Size } from '../engine/geometry.ts';
import { packCells, packedLength, READABLE_CELLS, readLink, unpackCells } from '../formats/link.ts';
import { describeSize } from '../formats/words.ts';
import { SETTING_FIELDS, type Settings } from '../lessons/settings.ts';
import { compress, decompress } from './compression.ts';

async function unpackBoard(size: Size, text: string): Promise<Board> {
  const cells = await decompress(text, packedLength(size));
  if (cells?.length !== packedLength(size))
    throw new Error(`It promises ${describeSize(size)} but unpacks to ${cells ? 'less' : 'more'}.`);
  return unpackCells(size, cells);
}

/** The compressed cells for `writeLink`, or nothing for a board small enough to spell out. */
export const packedCellsOf = async (board: Board): Promise<string | undefined> =>
  board.rows * board.cols > READABLE_CELLS ? compress(packCells(board)) : undefined;

export async function readFragment(
  fragment: string,
): Promise<{ board?: Board; settings: Partial<Settings> }> {
  const { settings, board, packed } = readLink(fragment, SETTING_FIELDS);
  return { settings, board: packed ? await unpackBoard(packed.size, packed.text) : board };
}
