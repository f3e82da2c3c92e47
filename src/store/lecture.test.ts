import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cellAt, emptyBoard } from '../engine/board.ts';
import { writeLecture } from '../formats/lecture.ts';
import { wholeText } from '../formats/printout.ts';
import { whatIf } from '../lessons/whatIf.ts';
import { testStore } from '../testing/store.ts';
import { lessonViewOf } from '../ui/lessons/views.ts';
import { BUILT_IN_LECTURES } from './builtInLectures.ts';
import { pythonOf } from './code.ts';
import { lectureLinkOf } from './lecture.ts';
import { boardOf, settingsOf } from './state.ts';
import { narrationOf } from './questions.ts';
import { mistakeOf, momentOf, programOf } from './stepping.ts';

const VERSION_1 = JSON.parse(readFileSync('src/saving/fixtures/lecture-1.json', 'utf8'));

async function opened(fragment) {
  const store = testStore();
  await store.actions.openLink(fragment);
  return store;
}

const captions = (store) => store.getState().lecture.slides.map(({ caption }) => caption);

test.each([
  ['file', (store) => store.actions.importLecture(JSON.stringify(VERSION_1.file))],
  ['link', (store) => store.actions.openLink(VERSION_1.link)],
])('a lecture of version 1 opens whole from its %s', async (_, open) => {
  const store = testStore();
  await open(store);
  const { lecture } = store.getState();
  expect(JSON.parse(writeLecture(lecture))).toEqual(VERSION_1.file);
  expect(lecture.slides.map(({ board }) => [board.rows, board.cols])).toEqual([
    [2, 3],
    [2, 3],
    [30, 30],
  ]);
  store.actions.goToSlide(1);
  expect(settingsOf(store.getState())).toMatchObject({
    panel: 'step',
    mistake: 'never-marks',
    step: 3,
    showAnswers: true,
  });
});

test.each([
  [(file) => ({ ...file, version: 2 }), 'It has version 2, and this Gridwalk reads version 1'],
  [(file) => ({ ...file, slides: [] }), 'It has no slides'],
  [(file) => ({ ...file, slides: [file.slides[0], { caption: 'x' }] }), 'Slide 2 has no "view"'],
  [(file) => ({ ...file, slides: [{ view: 'board=X?' }] }), 'Slide 1: '],
  [(file) => ({ ...file, slides: [{ view: 'board=X', lastStep: 0.5 }] }), 'not a whole number'],
  [(file) => ({ ...file, slides: [{ view: `board=${'X'.repeat(201)}` }] }), 'up to 200×200'],
])('a faulty lecture is refused with its cause, and changes nothing: %#', async (spoil, cause) => {
  const store = testStore();
  const { history } = store.getState();
  await store.actions.importLecture(JSON.stringify(spoil(VERSION_1.file)));
  expect(store.getState()).toMatchObject({
    history,
    lecture: null,
    notice: { text: expect.stringContaining(cause) },
  });
});

test('a link that is cut short, or names no lecture, is refused', async () => {
  expect((await opened(VERSION_1.link.slice(0, -9))).getState().notice.text).toContain('cut off');
  expect((await opened('lecture=loops')).getState().notice.text).toContain('one of recursion, table, lines');
});

test('coming back to a slide restores it, and closing the lecture brings back the work from before', async () => {
  const store = await opened('board=X_X&neighbours=8');
  const own = boardOf(store.getState());
  await store.actions.openLink('lecture=recursion&slide=2');
  const slide = { board: boardOf(store.getState()), settings: settingsOf(store.getState()) };
  store.actions.toggleAnswers();
  store.actions.changeSettings({ lesson: 'table' });
  for (const index of [3, 5, 1]) store.actions.goToSlide(index);
  expect({ board: boardOf(store.getState()), settings: settingsOf(store.getState()) }).toEqual(slide);
  store.actions.closeLecture();
  expect([boardOf(store.getState()), store.getState().options.neighbours]).toEqual([own, 8]);
});

test('an edit stays out of its slide, and Undo does not leave the slide', async () => {
  const store = await opened('lecture=recursion');
  const corner = () => cellAt(boardOf(store.getState()), { col: 0, row: 0 });
  store.actions.startStroke({ col: 0, row: 0 }, 1);
  store.actions.endStroke();
  store.actions.goToSlide(0);
  expect(corner()).toBe(0);
  store.actions.undo();
  expect(corner()).toBe(0);
});

test('slides are added, moved and deleted, and the link gives the same lecture', async () => {
  const store = testStore();
  for (const caption of ['one', 'two', '<b>três</b> & #', 'four']) {
    store.actions.openRandom({ rows: 25, cols: 25 }, 0.5, caption.length);
    await store.actions.addSlide();
    store.actions.changeSlide(store.getState().lecture.index, { caption });
  }
  store.actions.moveSlide(3, 0);
  store.actions.deleteSlide(1);
  expect([captions(store), store.getState().lecture.index]).toEqual([['four', 'two', '<b>três</b> & #'], 0]);
  const { lecture } = store.getState();
  const { slides } = (await opened(await lectureLinkOf(lecture))).getState().lecture;
  expect(slides).toEqual(lecture.slides.map((slide) => ({ ...slide, key: expect.any(String) })));
});

test('a deleted slide and a replaced view come back, and the slide on show stays', async () => {
  const store = await opened('lecture=recursion&slide=5');
  const { slides } = store.getState().lecture;
  await store.actions.replaceView(1);
  store.actions.deleteSlide(0);
  store.actions.restoreSlide(1, slides[1]);
  store.actions.restoreSlide(0, slides[0]);
  expect(store.getState().lecture).toMatchObject({ slides, index: 4 });
});

test('no way of adding a slide goes past the most that can be read', async () => {
  const store = testStore();
  await store.actions.openLecture({
    title: 'Full',
    slides: Array(200).fill({ caption: '', view: 'board=X' }),
  });
  const [first] = store.getState().lecture.slides;
  store.actions.deleteSlide(0);
  for (const add of [
    store.actions.addSlide,
    store.actions.addSlide,
    () => store.actions.restoreSlide(0, first),
  ])
    await add();
  expect([captions(store).length, store.getState().notice.text]).toEqual([
    200,
    'A lecture has at most 200 slides.',
  ]);
});

test('a board that is too large for a slide is refused', async () => {
  const store = testStore();
  store.actions.editBoard(emptyBoard({ rows: 201, cols: 2 }));
  await store.actions.addSlide();
  expect(store.getState()).toMatchObject({
    lecture: null,
    notice: { text: expect.stringContaining('201 rows') },
  });
});

test('a change to a built-in lecture makes a copy', async () => {
  const store = await opened('lecture=lines');
  expect(await lectureLinkOf(store.getState().lecture)).toBe('lecture=lines');
  store.actions.deleteSlide(4);
  expect(store.getState().lecture).toMatchObject({
    title: 'Uniform lines (my copy)',
    record: expect.any(Object),
  });
  expect(await lectureLinkOf(store.getState().lecture)).toMatch(/^slides=/);
});

test.each(BUILT_IN_LECTURES)(
  'each slide of $title has its steps, and a mistake that shows',
  async ({ id, slides }) => {
    const store = await opened(`lecture=${id}`);
    slides.forEach(({ lastStep, answer }, index) => {
      store.actions.goToSlide(index);
      const state = store.getState();
      expect(Boolean(answer)).toBe(!state.showAnswers);
      if (state.panel !== 'code')
        expect(lastStep ?? state.step).toBeLessThanOrEqual(momentOf(state).replay.steps.length);
      expect(mistakeOf(state)?.id ?? null).toBe(state.mistake);
      if (state.mistake)
        expect(whatIf(programOf(state), boardOf(state), state.options).goesWrong.step + 1).toBe(state.step);
    });
  },
);

// What the captions state, against what the page computes.
test.each([
  ['recursion', 1, /is: 4 /],
  ['recursion', 2, /is: 3 /],
  ['recursion', 3, /is: 2 /],
  ['recursion', 5, /off the board.*is empty.*already seen/],
  ['recursion', 7, /returns 1.*returns 2.*returns 3.*returns 4/],
  ['recursion', 11, /31 cells so far, depth 31$/],
  ['recursion', 12, /7 cells so far/],
  ['recursion', 13, /is: 4 and size of group at 2,2 is 1/],
  ['table', 1, /row 0, column 3.*row 2, column 1/],
  ['lines', 1, /^Row\[2\]: 0000 col\[4\]: 0000 $/],
  ['lines', 4, /^Diagonal-Backward: 1111 $/],
])('the caption of %s, slide %i, is true', async (id, slide, expected) => {
  const store = await opened(`lecture=${id}&slide=${slide}`);
  const state = { ...store.getState(), showAnswers: true };
  const { lastStep = 0 } = state.lecture.slides[slide - 1];
  const said = [];
  for (let step = state.step; step <= lastStep; step++)
    said.push(...Object.values(narrationOf({ ...state, step })));
  const answers = lessonViewOf(state)
    .parts.filter((part) => part.isAnswer)
    .map(({ printout }) => wholeText(printout));
  expect((lastStep ? said.join(' ') : answers.join('')).replaceAll('\n', ' ')).toMatch(expected);
});

test('a slide keeps its Python and its step, and coming back restores them', async () => {
  const store = testStore();
  const { actions, getState } = store;
  actions.changeSettings({ panel: 'code' });
  actions.editPython('def f(grid): return 1');
  actions.goToStep(0);
  await actions.addSlide();
  const link = await lectureLinkOf(getState().lecture);

  const other = testStore();
  await other.actions.openLink(link);
  other.actions.editPython('def f(grid): return 2');
  expect([pythonOf(other.getState()), other.getState().drafts]).toEqual(['def f(grid): return 2', {}]);
  other.actions.goToSlide(0);
  expect([pythonOf(other.getState()), other.getState().step]).toEqual(['def f(grid): return 1', 1]);
  other.actions.closeLecture();
  expect(other.getState().visitor).toBeNull();
});

test.each([
  [{ title: 'x'.repeat(2e6) }, {}, /title has 2,000,000 characters, and 1,000 is the most/],
  [{}, { caption: 'x'.repeat(10_001) }, /Slide 1: The caption has 10,001/],
  [{}, { answer: 'x'.repeat(10_001) }, /Slide 1: The answer has 10,001/],
  [{}, { view: 'board=XX&panel=step&step=5', lastStep: 2 }, /Slide 1 has a "lastStep" before its first/],
])('a lecture that breaks a limit is told so: %#', async (whole, slide, message) => {
  const store = testStore();
  const slides = [{ caption: '', view: 'board=X', ...slide }];
  store.actions.importBoard(writeLecture({ title: 'A', slides, ...whole }));
  await expect.poll(() => store.getState().notice?.text).toMatch(message);
});
