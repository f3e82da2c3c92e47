import { transfer } from 'comlink';
import { briefReport } from '../check/brief.ts';
import { check } from '../check/check.ts';
import type { CheckOptions } from '../check/report.ts';
import { headlineOf } from '../check/sentences.ts';
import type { Board } from '../engine/board.ts';
import type { Reading } from '../formats/read/reading.ts';
import { RaggedError, readText } from '../formats/read/readText.ts';
import { messageOf } from '../formats/words.ts';
import { JUDGES } from '../lessons/assignments.ts';
import type { Options } from '../lessons/settings.ts';
import { smallestBoard, surveyBoard, tellingBoard } from '../lessons/testBoards.ts';
import { replayProgram, whatIf, type Program } from '../lessons/whatIf.ts';
import { packReplay, type PackedReplay } from '../run/replay.ts';
import { CODE_TASKS } from './results.ts';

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
  recordRun(program: Program, board: Board, options: Options): PackedReplay {
    const packed = packReplay(replayProgram(program, board, options));
    // These are moved and not copied, which would take the page's thread some time.
    const arrays = [packed, ...(packed.sides ?? [])].flatMap(({ run: { events }, steps, callOf, endOf }) => [
      events.shapeIds,
      events.numbers,
      events.details.numbers,
      steps,
      callOf,
      endOf,
    ]);
    return transfer(
      packed,
      arrays.map(({ buffer }) => buffer),
    );
  },
  ...CODE_TASKS,
};
