import type { CodeLesson } from '../../../check/code/codeLesson.ts';
import { judgeLinesCode, printedBoard } from './judge.ts';
import { observeLines } from './observe.ts';
import { placeLines } from './place.ts';
import { planLines, planOwnLines } from './plan.ts';

export const LINES_CODE: CodeLesson = {
  signs: [
    /"[^"\n]*diag[^"\n]*"/,
    /"[^"\n]*\b(row|col)[^"\n]*"(?=[\s\S]*diag)|"(row|col)\[/,
    /"[^"\n]*(grid size|enter[^"\n]*size)/,
  ],
  methods: ['main'],
  plan: planLines,
  planFor: planOwnLines,
  methodOf: ({ name }) => name,
  judge: judgeLinesCode,
  // A program may end with System.exit, or ask whether to go again.
  normalEndings: ['exit', 'input'],
  boardOf: printedBoard,
  observe: observeLines,
  place: placeLines,
};
