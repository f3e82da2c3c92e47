import type { RowLine } from './lineKinds.ts';

export interface Split {
  readonly boards: RowLine[][];
  /** Lines taken as sizes or counts. */
  readonly sizeLines: number[];
  /** Guesses that the user should see. */
  readonly doubts: string[];
  /** The size line could be a row, and the whole block one board. */
  mayBeWhole?: boolean;
}

const isDigits = (row: RowLine): boolean => /^[012 ]*$/.test(row.cells);

/** Whether `count` rows of `width` start at `from`, and then the block ends or another size follows. */
function fits(block: readonly RowLine[], from: number, count: number, width: number): boolean {
  const end = from + count;
  if (count === 0 || end > block.length || (end < block.length && !block[end].numbers)) return false;
  for (let index = from; index < end; index++) {
    if (block[index].cells.length !== width || block[index].separator !== block[from].separator) return false;
  }
  return true;
}

/**
 * Reads a size at `index`, or gives null if the rows after it do not have that size. `lines` is 1 for `5 8`, and 2
 * when each number has its own line.
 */
function sizeAt(block: readonly RowLine[], index: number): { lines: number; rows: number } | null {
  const own = block[index].numbers ?? [];
  const next = block[index + 1]?.numbers ?? [];
  const readings = [{ sides: own, lines: 1 }];
  if (own.length === 1 && next.length === 1) readings.unshift({ sides: [...own, ...next], lines: 2 });
  for (const { sides, lines } of readings) {
    const width = block[index + lines]?.cells.length;
    const [first, second = width] = sides;
    const rows = width === second ? first : width === first ? second : 0;
    if (sides.length > 0 && fits(block, index + lines, rows, width)) return { lines, rows };
  }
  return null;
}

/** Whether the first line is a size and one more number, like `5 8 3`, and cannot be a row of the board below. */
function startsWithTriple(block: readonly RowLine[]): boolean {
  const [first, ...rows] = block;
  const [a, b] = first.triple ?? [];
  if (a === undefined || rows.length === 0 || !(fits(block, 1, a, b) || fits(block, 1, b, a))) return false;
  return (
    rows[0].cells.length !== 3 || (!isDigits(first) && rows.every(isDigits)) || !/\d/.test(rows[0].cells)
  );
}

/** Cuts a block of lines into boards at its size lines, which give the sides in either order. */
export function splitAtSizes(block: readonly RowLine[]): Split {
  const split: Split = { boards: [], sizeLines: [], doubts: [] };
  let index = 0;
  if (startsWithTriple(block)) {
    split.doubts.push(`Line ${block[0].line} was read as the size and one more number.`);
    return { ...split, sizeLines: [block[0].line], boards: [block.slice(1)] };
  }
  while (block[index]?.numbers) {
    const here = block[index];
    const following = block[index + 1] as RowLine | undefined;
    // A `1` above a size line is the number of boards. Do not take it for the size of a one-row board.
    const announcesOneBoard =
      here.cells === '1' && following?.numbers?.length === 2 && sizeAt(block, index + 1);
    const size = announcesOneBoard ? null : sizeAt(block, index);
    const sawSizeLine = split.sizeLines.length > 0;
    if (!size) {
      const isClosingZeros = sawSizeLine && !following && !/[^0]/.test(here.cells);
      const isBoardCount =
        here.numbers?.length === 1 &&
        following?.numbers &&
        following.cells.length !== here.cells.length &&
        sizeAt(block, index + 1);
      const cannotBeRow =
        following &&
        (isDigits(here)
          ? !/\d/.test(following.cells)
          : following.cells.length !== here.cells.length || isDigits(following));
      if (!isClosingZeros && !isBoardCount && !cannotBeRow) break;
      if (!isClosingZeros && !isBoardCount && here.numbers?.length === 2) {
        split.doubts.push(
          `Line ${here.line} looks like a size, but the rows after it do not have that size.`,
        );
      }
      split.sizeLines.push(block[index++].line);
      continue;
    }
    const rows = block.slice(index + size.lines, index + size.lines + size.rows);
    if (
      !sawSizeLine &&
      isDigits(here) &&
      here.cells.length === rows[0].cells.length &&
      rows.every(isDigits)
    ) {
      // "2 2" over two rows of two could be a size or a row. A table with borders, or a CSV file, has no size line.
      const end = index + 1 + size.rows;
      const more =
        end < block.length && !sizeAt(block, end) && !(end === block.length - 1 && block[end].cells === '00');
      const allRows = block.every((row) => row.cells.length === here.cells.length && isDigits(row));
      if (allRows && (here.separator !== ' ' || more || rows.some(({ cells }) => cells.includes('2')))) break;
      if (allRows) split.doubts.push(`Line ${here.line} was read as the size, though it could be a row.`);
      split.mayBeWhole = allRows;
    }
    for (let line = 0; line < size.lines; line++) split.sizeLines.push(block[index + line].line);
    split.boards.push(rows);
    index += size.lines + size.rows;
  }
  if (index < block.length) split.boards.push(block.slice(index));
  return split;
}
