import { expect, test } from 'vitest';
import { boardFromSlashes } from '../formats/rows.ts';
import { ASSIGNMENTS } from '../lessons/assignments.ts';
import { LESSONS } from '../lessons/lessons.ts';
import { testStore } from '../testing/store.ts';
import { askedAtStep, narrationOf } from './questions.ts';
import { momentOf } from './stepping.ts';

const BOARDS = ['110/110/001', '101/101/111', '01/01/00', '00/00'];

/** The question of every step of a program, and its sentence once that is answered. */
function saidBy(lesson, algorithm, mistake = null) {
  const store = testStore();
  return BOARDS.flatMap((rows) => {
    const settings = { lesson, algorithm, mistake, panel: 'step', showAnswers: false };
    store.actions.openBoard(boardFromSlashes(rows), { source: { title: '', kind: 'made' }, settings });
    const state = store.getState();
    return Array.from(momentOf(state).replay.steps, (_, index) => {
      const there = { ...state, step: index + 1, answered: true };
      return { question: askedAtStep(there), ...narrationOf(there) };
    });
  });
}

const wordsOf = (text) => text.toLowerCase().match(/[a-z]+/g) ?? [];

test.each(LESSONS)(
  'in $title, every step can be answered, and none tells of a hidden mistake',
  ({ id, algorithms }) => {
    const right = algorithms.flatMap((algorithm) => saidBy(id, algorithm));
    const mistaken = ASSIGNMENTS[id].mistakes.flatMap((mistake) =>
      mistake.algorithms.flatMap((algorithm) => saidBy(id, algorithm, mistake.id)),
    );
    const unanswerable = [...right, ...mistaken].filter(
      ({ question: { text, choices, nameCell, right: answer } }) =>
        !/^(?!.*undefined).*\?$/.test(text) ||
        !(choices?.includes(answer) ?? (nameCell || /^\d+$/.test(answer))),
    );
    expect(unanswerable.map(({ question }) => `${question.text} ${question.right}`)).toEqual([]);

    // With a mistake, nothing is said in words that the questions about right code do not have.
    const usual = new Set([
      ...right.flatMap(({ question: { text, choices, right: answer } }) =>
        wordsOf(`${text} ${choices} ${answer}`),
      ),
      ...wordsOf('throws does method go on after yes no'),
    ]);
    const unusual = mistaken
      .flatMap(({ what, why }) => wordsOf(what + why))
      .filter((word) => !usual.has(word));
    expect([mistaken.length > 100, [...new Set(unusual)]]).toEqual([true, []]);
  },
);
