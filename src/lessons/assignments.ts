import type { Assignment } from './assignment.ts';
import { GROUPS_ASSIGNMENT } from './groups/assignment.ts';
import { LINES_ASSIGNMENT } from './lines/assignment.ts';
import type { Options } from './settings.ts';
import { TABLE_ASSIGNMENT } from './table/assignment.ts';

/** Apart from `lessons.ts`, so that the first view does not have to load them. */
export const ASSIGNMENTS: Readonly<Record<string, Assignment<Options>>> = {
  groups: GROUPS_ASSIGNMENT,
  table: TABLE_ASSIGNMENT,
  lines: LINES_ASSIGNMENT,
};

export const JUDGES = Object.values(ASSIGNMENTS).map(({ judge }) => judge);
