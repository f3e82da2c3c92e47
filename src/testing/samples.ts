// The worked examples of the three assignments.

export const GROUP_RUNS = [
  `   0123456789
0: XX_X______
1: _X_X______
2: _XXX______
3: __________
4: __________
5: _____XX___
6: ______X___
7: ______XX_X
8: ________XX
9: ________XX
Group 1: ((0,0) (1,0) (1,1) (1,2) (2,2) (3,2) (3,1) (3,0) )
Group 2: ((5,5) (6,5) (6,6) (6,7) (7,7) )
Group 3: ((9,7) (9,8) (9,9) (8,9) (8,8) )
Number of groups is: 3 and size of group at 3,0 is 8
`,
  `   01234567890
0: ___XXXX__X_
1: ______X__X_
2: _XXXXXX__X_
3: ________XXX
4: ______XXX__
Group 1: ((3,0) (4,0) (5,0) (6,0) (6,1) (6,2) (5,2) (4,2) (3,2) (2,2) (1,2) )
Group 2: ((9,0) (9,1) (9,2) (9,3) (10,3) (8,3) (8,4) (7,4) (6,4) )
Number of groups is: 2 and size of group at 3,0 is 11
`,
];

export const TABLE_RAW = `1 0 0 1 0
0 0 1 0 0
1 1 0 0 0
0 1 0 0 0
0 0 0 1 1
`;

export const TABLE_PRETTY = `+----------+
|*     *   |
|    *     |
|* *       |
|  *       |
|      * * |
+----------+
`;

export const BORDER_RAW = `2 2 2 2 2
2 0 1 0 2
2 1 0 0 2
2 1 0 0 2
2 2 2 2 2
`;

export const BORDER_PRETTY = `+----------+
|. . . . . |
|.   *   . |
|. *     . |
|. *     . |
|. . . . . |
+----------+
`;

export const LINE_RUNS = [
  `Enter grid size: 3
111
100
111
Row[1]: 111
Row[3]: 111
col[1]: 111
`,
  `Enter grid size: 3
011
011
101
col[3]: 111
Diagonal-Backward: 111
`,
];
