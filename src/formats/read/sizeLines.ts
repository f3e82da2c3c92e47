import type { RowLine } from './lineKinds.ts';

export interface Split {
  readonly boards: RowLine[][];
  /** Lines taken as sizes or counts. */
  readonly sizeLines: number[];
  /** Guesses that the user should see. */
  readonly doubts: string[];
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

/** The size that starts at `index`, if the rows after it bear it out: how many lines it takes, and how many rows follow. */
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

/** As in `n m k`, where it could not be a row of the board below. */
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
    // A 1 above a size counts the boards, though it would fit as the size of that one line.
    const countsOne = here.cells === '1' && following?.numbers?.length === 2 && sizeAt(block, index + 1);
    const size = countsOne ? null : sizeAt(block, index);
    const sized = split.sizeLines.length > 0;
    if (!size) {
      const terminator = sized && !following && !/[^0]/.test(here.cells);
      const count =
        here.numbers?.length === 1 &&
        following?.numbers &&
        following.cells.length !== here.cells.length &&
        sizeAt(block, index + 1);
      const noRow =
        following &&
        (isDigits(here)
          ? !/\d/.test(following.cells)
          : following.cells.length !== here.cells.length || isDigits(following));
      if (!terminator && !count && !noRow) break;
      if (!terminator && !count && here.numbers?.length === 2) {
        split.doubts.push(
          `Line ${here.line} looks like a size, but the rows after it do not have that size.`,
        );
      }
      split.sizeLines.push(block[index++].line);
      continue;
    }
    const rows = block.slice(index + size.lines, index + size.lines + size.rows);
    if (!sized && isDigits(here) && here.cells.length === rows[0].cells.length && rows.every(isDigits)) {
      // "2 2" over two rows of two could be either. A table with borders, or a CSV file, has no size line.
      const end = index + 1 + size.rows;
      const more =
        end < block.length && !sizeAt(block, end) && !(end === block.length - 1 && block[end].cells === '00');
      const allRows = block.every((row) => row.cells.length === here.cells.length && isDigits(row));
      if (allRows && (here.separator !== ' ' || more || rows.some(({ cells }) => cells.includes('2')))) break;
      if (allRows) split.doubts.push(`Line ${here.line} was read as the size, though it could be a row.`);
    }
    for (let line = 0; line < size.lines; line++) split.sizeLines.push(block[index + line].line);
    split.boards.push(rows);
    index += size.lines + size.rows;
  }
  if (index < block.length) split.boards.push(block.slice(index));
  return split;
}
