import type { BuiltInLecture } from '../lesson.ts';

export default {
  id: 'table',
  title: 'A table in an array',
  slides: [
    {
      caption:
        'A table is an array of rows: table[row][col], counted from 0. Reading row by row, where are the first 1 and the last?',
      answer:
        'The first is at row 0, column 3, and the last at row 2, column 1. The row decides before the column.',
      view: 'board=0001/1000/0100&lesson=table&answers=0',
    },
    {
      caption:
        'To find the last 1, run both loops backwards. The first hit is then the answer, and return ends both loops.',
      view: 'board=0010/1001/1000&lesson=table&panel=step&algorithm=search-last',
    },
    {
      caption:
        'An array cannot grow. So expand makes a larger one, copies each row into it, and keeps that one instead.',
      view: 'board=101/011&lesson=table&panel=step&algorithm=expand&to=3x4',
    },
    {
      caption: 'A border is two whole rows, and both ends of every row between them. Which cells become 2?',
      answer:
        'The last row is rows - 1 and the last column is cols - 1. On a table that is not square, they differ.',
      view: 'board=10010/01100/00011&lesson=table&panel=step&algorithm=border&step=2&answers=0',
      lastStep: 5,
    },
    {
      caption: 'Find the bug. This searchFirst has just found the first 1, yet it will go on searching. Why?',
      answer:
        'break leaves only the inner loop, so the outer one goes on to the next row. return leaves both.',
      view: 'board=0100/0010/0001&lesson=table&panel=step&whatif=break-inner-loop&step=3&answers=0',
      lastStep: 3,
    },
  ],
} satisfies BuiltInLecture;
