import type { BuiltInLecture } from '../lesson.ts';

export default {
  id: 'lines',
  title: 'Uniform lines',
  slides: [
    {
      caption:
        'A line is uniform when all its cells are equal. Which rows, columns and diagonals are uniform here?',
      answer: 'Row 2 and column 4. Zeros are uniform too: compare each cell with the first, not with 1.',
      view: 'board=0110/0000/1010/1100&lesson=lines&answers=0',
    },
    {
      caption:
        'Compare each cell with the first, and stop at a difference. The array counts from 0, so its row 0 is printed as Row[1].',
      view: 'board=101/000/110&lesson=lines&panel=step',
      lastStep: 6,
    },
    {
      caption: 'A column is the same test with the loops swapped: col stays, and row runs.',
      view: 'board=101/000/110&lesson=lines&panel=step&step=10',
      lastStep: 14,
    },
    {
      caption:
        'With d counted from 0, one diagonal is grid[d][d]. Which cells make the other one, and which of the two is uniform here?',
      answer:
        'The other is grid[d][n - 1 - d], from top right to bottom left. It is printed as Diagonal-Backward.',
      view: 'board=0101/0010/1101/1001&lesson=lines&answers=0',
    },
    {
      caption: 'Find the bug. This code is about to print Row[1], which is not uniform. Read its loops: why?',
      answer:
        'The loop stops one cell early, so the last cell is never compared. Test with lines that differ only at their end.',
      view: 'board=110/010/011&lesson=lines&panel=step&whatif=skips-last-cell&step=3&answers=0',
      lastStep: 3,
    },
  ],
} satisfies BuiltInLecture;
