import type { Asked } from '../code/plan.ts';
import { MOST_SOURCE_LENGTH } from '../code/submissions/sniffing.ts';
import type { Board } from '../engine/board.ts';
import type { Size } from '../engine/geometry.ts';
import { readPairs } from '../formats/fields.ts';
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

const packText = (text: string): Promise<string> => compress(new TextEncoder().encode(text));

async function unpackText(what: string, packed: string, most: number): Promise<string> {
  const bytes = await decompress(packed, most);
  if (!bytes) throw new Error(`Its ${what} is larger than the limit of ${most / 1000} kB.`);
  return new TextDecoder().decode(bytes);
}

export const exerciseInLink = async (text: string): Promise<string> => `task=${await packText(text)}`;

/** The keys that carry an instructor's exercise and some Python, each after a `&`. */
export async function codeInLink({ custom }: Asked, python?: string): Promise<string> {
  const text = custom && String((await import('../code/recording/packing.ts')).unpack(custom));
  return `${text ? `&${await exerciseInLink(text)}` : ''}${python ? `&code=${await packText(python)}` : ''}`;
}

export async function readCodeInLink(fragment: string): Promise<{ exercise?: string; python?: string }> {
  const pairs = readPairs(fragment);
  const [task, code] = [pairs.get('task'), pairs.get('code')];
  return {
    exercise: task && (await unpackText('exercise', task, 2_000_000)),
    python: code && (await unpackText('code', code, MOST_SOURCE_LENGTH)),
  };
}
