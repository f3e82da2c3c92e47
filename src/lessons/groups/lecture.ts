import type { BuiltInLecture } from '../lesson.ts';
import { GROUPS } from './lesson.ts';

const ISLANDS = '_XX______X__/XXXX____XXX_/_XX______X__/____________/_____XXX____/X___XX_XX___/XX___XXX____';
const SAMPLE = GROUPS.samples[0].rows;
const SPIRAL = 'XXXXXXX/______X/XXXXX_X/X___X_X/X_XXX_X/X_____X/XXXXXXX';
const FILL = 'panel=step&algorithm=size-group';

export default {
  id: 'recursion',
  title: 'Recursion on a grid',
  slides: [
    {
      caption:
        'You see four islands at once. A program sees one cell at a time, like a paint bucket. How does it find where an island ends?',
      view: `board=${ISLANDS}&at=2,0`,
    },
    {
      caption:
        'Cells are named (column, row). Those that share an edge belong to the same group. How many groups are on this board?',
      answer: 'Three. (7,7) and (8,8) touch only at a corner, so they are in different groups.',
      view: `board=${SAMPLE}&answers=0`,
    },
    {
      caption: 'Now let corners count too, so that a cell has 8 neighbours. How many groups are there now?',
      answer: 'Two. What counts as a neighbour is a rule that we choose.',
      view: `board=${SAMPLE}&neighbours=8&answers=0`,
    },
    {
      caption:
        'From here on, only edges count. The idea: fill takes one cell, calls itself for each neighbour, and waits on the stack.',
      view: `board=_XX_/_X__/_X__&${FILL}&at=1,2&step=2`,
      lastStep: 6,
    },
    {
      caption: 'Recursion must stop somewhere. Each of the next three calls returns at once. Why?',
      answer:
        'The three base cases: the cell is off the board, it is empty, or it is already seen. Each returns 0.',
      view: `board=_XX/___/___&${FILL}&at=1,0&step=6&answers=0`,
      lastStep: 8,
    },
    {
      caption:
        'What if fill never marks a cell? Two neighbours call each other for ever, until the stack is full.',
      view: `board=_X_/_X_&${FILL}&at=1,1&whatif=never-marks&step=6`,
    },
    {
      caption: 'A call returns 1 for its own cell, plus what its calls returned. Predict each value.',
      answer:
        'The sizes add up on the way back: 1, 2, 3, 4. The first call returns the size of the whole group.',
      view: `board=____/XXXX/____&${FILL}&at=3,1&step=19&answers=0`,
      lastStep: 22,
    },
    {
      caption:
        'The calls form a tree. Its leaves are the base cases, and the stack is the path from its top down to the call that is running.',
      view: `board=_X_/XX_/___&${FILL}&at=1,1&show=tree&step=8`,
      lastStep: 17,
    },
    {
      caption:
        'One fill finds one group. To count them all, scan the board and start a fill at each cell that is not yet seen.',
      view: 'board=XX_/__X&panel=step&step=14',
    },
    {
      caption:
        'A queue finds the same group in another order. Recursion runs far ahead; the queue spreads like a ripple.',
      view: 'board=XXX/XXX/XXX/XXX&panel=step&algorithm=side-by-side&step=3',
    },
    {
      caption:
        'On a spiral, every call waits for the next, so the stack gets as deep as the group is large. Java has room for only some thousands.',
      view: `board=${SPIRAL}&${FILL}&at=0,0&step=78`,
      lastStep: 82,
    },
    {
      caption:
        'Find the bug. This group has 9 cells, but this fill will say 7. Read the code: what is missing?',
      answer: 'It never tries up, so it misses (3,2) and (3,1). Many boards hide this bug: test with a hook.',
      view: `board=X____/X__X_/X__X_/XXXX_/_____&${FILL}&at=0,0&whatif=never-up&step=15&answers=0`,
      lastStep: 15,
    },
    {
      caption: 'Your turn. How many groups are there, and how large is the group at (2,2)?',
      answer:
        'Four groups, and size 1: the ring does not touch its middle. Now click cells, and predict again.',
      view: 'board=XXXXX__X/X___X__X/X_X_X_X_/X___X_X_/XXXXX_XX&at=2,2&answers=0',
    },
    {
      caption: 'Now write it yourself, in Python: a function that gives the size of the group at a cell.',
      view: 'board=XX__X/_X_XX/_XX__/X__XX&at=1,1&panel=code&exercise=size-at',
    },
  ],
} satisfies BuiltInLecture;
