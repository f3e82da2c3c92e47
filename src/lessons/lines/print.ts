import type { Size } from '../../engine/geometry.ts';
import { lineLength, type Line, type UniformLine } from '../../engine/lines.ts';
import { printoutOf, type Printout } from '../../formats/printout.ts';

export function lineName({ kind, index }: Line): string {
  if (kind === 'row') return `Row[${index + 1}]`;
  if (kind === 'col') return `col[${index + 1}]`;
  return kind === 'forward' ? 'Diagonal-Forward' : 'Diagonal-Backward';
}

/** The assignment asks for one size, so only a square board has this line. */
export const printSizePrompt = ({ rows, cols }: Size): Printout =>
  printoutOf(rows === cols ? 1 : 0, () => `Enter grid size: ${rows}`);

export const printUniform = (size: Size, lines: readonly UniformLine[]): Printout =>
  printoutOf(lines.length, (index) => {
    const line = lines[index];
    return `${lineName(line)}: ${String(line.value).repeat(lineLength(size, line))}`;
  });
