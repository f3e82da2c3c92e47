import type { Plan } from '../plan.ts';
import { wrapRunner, type CarriedPage } from './join.ts';

const FILES = import.meta.glob<string>('./*.java', { query: '?raw', import: 'default', eager: true });

/** The text of Gridwalk.java. */
export const runnerSource = (plan: Plan, page: CarriedPage): string => wrapRunner(FILES, plan, page);
