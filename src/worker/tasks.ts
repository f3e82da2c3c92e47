import { briefReport } from '../check/brief.ts';
import { check } from '../check/check.ts';
import type { CheckOptions } from '../check/report.ts';
import { headlineOf } from '../check/sentences.ts';
import type { Reading } from '../formats/read/reading.ts';
import { RaggedError, readText } from '../formats/read/readText.ts';
import { messageOf } from '../formats/words.ts';
import { JUDGES } from '../lessons/assignments.ts';
import { smallestBoard, surveyBoard, tellingBoard } from '../lessons/testBoards.ts';
import { whatIf } from '../lessons/whatIf.ts';
import { markOne, recordOne, splitResult } from './results.ts';

/** The slow functions that the page calls in a worker. What goes in and what comes out is plain data. */
export const TASKS = {
  /** An error loses its class on the way out of a worker, so ragged rows come back as a value. */
  readText(text: string, pad: boolean): Reading | { ragged: string } {
    try {
      return readText(text, { pad });
    } catch (error) {
      if (error instanceof RaggedError) return { ragged: error.message };
      throw error;
    }
  },
  checkOutput: (text: string, given: CheckOptions) => briefReport(check(JUDGES, text, given)),
  headlines: (texts: readonly (string | undefined)[], given: CheckOptions) =>
    texts.map((text) => {
      try {
        return text === undefined
          ? undefined
          : headlineOf(check(JUDGES, text, { ...given, verdictOnly: true }));
      } catch (error) {
        return `Not read: ${messageOf(error)}`;
      }
    }),
  surveyBoard,
  smallestBoard,
  tellingBoard,
  whatIf,
  splitResult,
  markOne,
  recordOne,
};
