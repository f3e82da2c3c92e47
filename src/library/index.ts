// Everything here is a promise to every later release.
export { checkOutput } from './checkOutput.ts';
export { FindGroup } from './FindGroup.ts';
export type { Board, Grid } from './grid.ts';
export { printUniformLines } from './printUniformLines.ts';
export { readBoards } from './readBoards.ts';
export { Table } from './Table.ts';
