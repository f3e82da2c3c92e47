import type { Area, Position } from '../engine/geometry.ts';

export type Tone = 'ink' | 'accent' | 'bad' | 'good';

/** To a cell, from the one before it if there is one. */
export interface Move {
  readonly cell: Position;
  readonly from?: Position;
}

/** Something drawn over the cells, in the board's coordinates. A chain, like short edges, leaves labels clear. */
export type Mark = { readonly tone: Tone; readonly dashed?: boolean } & (
  | {
      readonly kind: 'box';
      readonly area: Area;
      readonly tinted?: boolean;
      readonly label?: string;
      readonly labelBelow?: boolean;
    }
  | { readonly kind: 'outline'; readonly cells: readonly Position[] }
  // A word about one cell, which never covers another. Its scene needs `tagRoom`.
  | { readonly kind: 'tag'; readonly at: Position; readonly label: string; readonly below?: boolean }
  // Whole rows, columns and diagonals, from their first cell to their last. It is drawn behind the digits.
  | { readonly kind: 'highlight'; readonly lines: readonly (readonly [Position, Position])[] }
  | { readonly kind: 'path' | 'chain'; readonly cells: readonly Position[] }
  | {
      readonly kind: 'edges';
      readonly moves: readonly Move[];
      readonly short?: boolean;
    }
  | { readonly kind: 'arrow'; readonly from: Position; readonly to: Position }
  | { readonly kind: 'cross'; readonly at: Position }
);

export const cellBox = (at: Position, tone: Tone): Mark & { kind: 'box' } => ({
  kind: 'box',
  tone,
  area: { col: at.col, row: at.row, rows: 1, cols: 1 },
});
