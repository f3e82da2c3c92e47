// Labelling against opencv.js. Each round runs every contender once at both sizes, so that drift hits them alike.
import { createRequire } from 'node:module';
import { cellAt, withCells } from '../lib/engine/board.js';
import { findGroups } from '../lib/engine/groups/label.js';
import { groupAt, groupSizeAt } from '../lib/engine/groups/query.js';
import { BOARDS } from './boards.js';
import { geometricMean, median, report, timed } from './stats.js';

const ROUNDS = 9;
const SIDES = [1024, 4096];

const cv = createRequire(import.meta.url)('@techstark/opencv-js');
await new Promise((ready) => (cv.onRuntimeInitialized = ready));

function agree(name, ours, theirs) {
  if (ours !== theirs) throw new Error(`${name}: we count ${ours} groups, opencv.js ${theirs}.`);
}

/** The board and everything its labelling keeps alive. */
function bytesHeld(value, buffers = new Set()) {
  if (ArrayBuffer.isView(value)) {
    if (buffers.has(value.buffer)) return 0;
    buffers.add(value.buffer);
    return value.buffer.byteLength;
  }
  if (typeof value !== 'object') return 0;
  return Object.values(value).reduce((sum, part) => sum + bytesHeld(part, buffers), 0);
}

/** The first occupied cell in reading order from a place that moves each round. */
function occupiedCell(board, round) {
  const side = board.rows;
  for (let index = ((round * 613 + 300) % side) * side + ((round * 977 + 500) % side); ; index++) {
    const at = { col: index % side, row: Math.floor(index / side) % side };
    if (cellAt(board, at) === 1) return at;
  }
}

function prepare(name, board, neighbours) {
  const side = board.rows;
  const image = new cv.Mat(side, side, cv.CV_8UC1);
  const labels = new cv.Mat();
  board.bands.forEach((band, index) => image.data.set(band, index * 64 * side));
  const peer = () => cv.connectedComponents(image, labels, neighbours, cv.CV_32S) - 1;

  function run(round) {
    const at = { col: (round * 977 + 500) % side, row: (round * 613 + 300) % side };
    const theirs = timed(peer);
    const fresh = timed(() => {
      const groups = findGroups(board, neighbours);
      return { groups, group: groupAt(groups, at) };
    });
    const { groups } = fresh.result;
    agree(name, groups.count, theirs.result);
    const occupied = occupiedCell(board, round);
    const size = timed(() => groupSizeAt(groups, occupied));
    const old = cellAt(board, at);
    const edit = timed(() => findGroups(withCells(board, [at], 1 - old), neighbours, groups).count);
    image.data[at.row * side + at.col] = 1 - old;
    agree(`${name}, edited`, edit.result, peer());
    image.data[at.row * side + at.col] = old;
    return {
      fresh: fresh.ms,
      sized: fresh.ms + size.ms,
      edit: edit.ms,
      peer: theirs.ms,
      bytes: bytesHeld(groups),
    };
  }
  return { side, run, release: () => [image, labels].forEach((matrix) => matrix.delete()) };
}

function measure(name, boards, neighbours) {
  const cases = boards.map((board) => prepare(name, board, neighbours));
  // The first round only warms up.
  const [, ...rounds] = Array.from({ length: ROUNDS + 1 }, (_, round) => cases.map(({ run }) => run(round)));
  return cases.map(({ side, release }, index) => {
    release();
    const medians = ['fresh', 'sized', 'edit', 'peer', 'bytes'].map((key) => [
      key,
      median(rounds.map((round) => round[index][key])),
    ]);
    return { name, side, neighbours, ...Object.fromEntries(medians) };
  });
}

const rows = Object.entries(BOARDS).flatMap(([name, make]) => {
  const boards = SIDES.map(make);
  return [4, 8].flatMap((neighbours) => measure(name, boards, neighbours));
});

const round = (value) => Number(value.toPrecision(3));
console.table(
  rows.map(({ name, side, neighbours, fresh, sized, edit, peer, bytes }) => ({
    board: name,
    side,
    neighbours,
    'count, ms': round(fresh),
    'with size, ms': round(sized),
    'edit, ms': round(edit),
    'opencv.js, ms': round(peer),
    'count ÷ opencv.js': round(fresh / peer),
    'with size ÷ opencv.js': round(sized / peer),
    MB: round(bytes / 1e6),
  })),
);

const [small, large] = SIDES.map((side) => rows.filter((row) => row.side === side));
const growth = (key) => large.map((row, index) => row[key] / small[index][key]);
console.log('All counts agree.');
for (const [key, what] of Object.entries({ fresh: 'count', sized: "count and one group's size" })) {
  const ratios = rows.map((row) => row[key] / row.peer);
  report(`${what} ÷ opencv.js, geometric mean`, geometricMean(ratios), 0.5);
  report(`${what} ÷ opencv.js, worst board`, Math.max(...ratios), 2);
}
report(
  'one edit at 4096² ÷ opencv.js, geometric mean',
  geometricMean(large.map(({ edit, peer }) => edit / peer)),
  0.05,
);
report('time for 16 times the cells, geometric mean', geometricMean(growth('fresh')), 20);
report('time for 16 times the cells, worst board', Math.max(...growth('fresh')), 20);
report('memory for 16 times the cells, worst board', Math.max(...growth('bytes')), 20);
