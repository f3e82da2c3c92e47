import type { LineKind } from '../../engine/lines.ts';

export interface LinesFlaw {
  /** The diagonal whose cells a diagonal's method reads. */
  readonly reads?: Partial<Record<LineKind, LineKind>>;
  readonly zeroBased?: boolean;
  readonly onesOnly?: boolean;
  readonly skipsLastCell?: boolean;
  /** The / diagonal is printed only if the \ one is not. */
  readonly elseIf?: boolean;
  /** The methods for rows and for columns return at their first uniform line. */
  readonly stopsAtFirst?: boolean;
  /** What is printed for a line, from its digits, in place of its first value over and over. */
  printed?(digits: string): string;
}
