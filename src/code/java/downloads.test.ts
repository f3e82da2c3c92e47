import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { javaTest } from '../../testing/java.ts';
import { markSubmission } from '../judge/mark.ts';
import { feedbackFiles } from '../submissions/feedback.ts';
import { COUNTING, SINK } from '../testing/functions.ts';
import { edited, expectMessages, folderWith, record, zipOf } from '../testing/runner.ts';

const RIGHT = `public ${COUNTING}`;
const WRONG = edited(RIGHT, ['sink(g, r, c - 1);', '']);

async function mark(folder, path) {
  const { submissions } = await record(folder, ['--class', path]);
  return submissions.map((each) => markSubmission(each, {}));
}

javaTest("each course site's download gives a row for each student", { timeout: 300_000 }, async () => {
  const download = {
    'zoe_LATE_4102_90001_Solution.java': WRONG,
    'zoe_LATE_4102_90007_Solution-1.java': edited(
      RIGHT,
      [SINK, ''],
      ['class Solution', 'class Solution extends Base'],
    ),
    'zoe_LATE_4102_90008_Base.java': `class Base { ${SINK} }`,
    'typed_4103_text.html': '<p>',
    'Zoë Núñez_5101_assignsubmission_file/src/Solution.java': RIGHT,
    'Zoë Núñez_5101_assignsubmission_onlinetext/notes.html': '<p>',
    'Li Jo_5102_assignsubmission_file_work.zip': zipOf({ 'Solution.java': WRONG }),
    'Lab 1_jo-b_attempt_2026-03-02-14-05-09.txt': 'Name: Jo',
    'Lab 1_x_jo-b_attempt_2026-03-02-14-05-09.txt': 'Name: Xi (x_jo-b)',
    'Lab 1_x_jo-b_attempt_2026-03-02-14-05-09_Solution.java': WRONG,
    'Lab 1_jo-b_attempt_2026-03-02-14-05-09_Solution.java': WRONG,
    'Lab 1_jo-b_attempt_2026-03-10-09-00-00_Solution.java': RIGHT,
    '6101-700 - Al Bo - Mar 2, 2026 205 PM/Solution.java': RIGHT,
    '6101-700 - Al Bo - Mar 2, 2026 915 AM - Solution.java': WRONG,
    '6102-700 - Cy - Mar 2, 2026 205 PM/Solution.java': RIGHT,
    '6102-700 - Cy - Mar 3, 2026 205 PM/work.rar': 'Rar!',
    'index.html': '<p>',
    'submission_7101/Solution.java': RIGHT,
    'submission_metadata.yml':
      '---\nsubmission_7101:\n  :submitters:\n  - :name: Kim Lee\n    :email: k\n  :results:\n    :name: a test\nsubmission_7102:\n  :submitters:\n  - :name: No File\n',
  };
  const wrapped = Object.fromEntries(
    Object.entries(download).map(([path, contents]) => [`export/${path}`, contents]),
  );
  const markings = await mark(folderWith({ 'all.zip': zipOf(wrapped) }), 'all.zip');
  expect(
    markings.map(({ student, id, verdict, remarks }) => [student, id, verdict, remarks.join(' ')]),
  ).toEqual([
    ['Al Bo', '6101', 'right', 'An earlier attempt at Solution.java was passed over.'],
    ['Cy', '6102', 'right', expect.stringMatching(/an older one was marked.*work.rar was not read/)],
    ['jo-b', 'jo-b', 'right', 'An earlier attempt at Solution.java was passed over.'],
    ['x_jo-b', 'x_jo-b', 'wrong', ''],
    ['Li Jo', '5102', 'wrong', ''],
    ['Zoë Núñez', '5101', 'right', ''],
    ['Kim Lee', '7101', 'right', ''],
    ['typed', '4103', 'not-run', expect.stringContaining('A typed answer')],
    ['zoe', '4102', 'right', expect.stringMatching(/earlier attempt.*late/)],
    ['No File', '7102', 'not-run', ''],
  ]);
  expect([...feedbackFiles(markings).keys()]).toEqual([
    '6101-700 - Al Bo - Mar 2, 2026 205 PM/feedback.txt',
    '6102-700 - Cy - Mar 3, 2026 205 PM/feedback.txt',
    'Lab 1_jo-b.txt',
    'Lab 1_x_jo-b.txt',
    'Li Jo_5102_assignsubmission_file/feedback.txt',
    'Zoë Núñez_5101_assignsubmission_file/feedback.txt',
    'submission_7101.txt',
    'typed_4103.txt',
    'zoe_LATE_4102_90008_feedback.txt',
    'submission_7102.txt',
  ]);
});

javaTest('a wrapper folder is opened, and the newest copy is marked', { timeout: 300_000 }, async () => {
  const folder = folderWith({
    'class/week 3/ann/Solution.java': WRONG,
    'class/week 3/ann/final/Solution.java': RIGHT,
    'class/week 3/bob.java': WRONG,
    'class/week 3/cy/Solution-1.java': RIGHT,
  });
  utimesSync(join(folder, 'class/week 3/ann/Solution.java'), 1e9, 1e9);
  expect(
    (await mark(folder, 'class')).map(({ name, verdict, remarks }) => [name, verdict, remarks[0]]),
  ).toEqual([
    ['ann', 'right', 'An older copy, Solution.java, was passed over for final/Solution.java.'],
    ['bob.java', 'wrong', 'javac would refuse bob.java: it must be named Solution.java.'],
    ['cy', 'right', undefined],
  ]);
});

javaTest('a file that cannot be read is named, with its cause', { timeout: 300_000 }, async () => {
  const whole = zipOf({ 'Solution.java': RIGHT });
  const nested = (depth) => (depth === 0 ? whole : zipOf({ 'inner.zip': nested(depth - 1) }));
  await expectMessages([
    ['mac.zip', zipOf({ 'hw 2/src/Solution.java': RIGHT, '__MACOSX/hw 2/._Solution.java': '\0' }), /^Right/],
    ['José Li/files/outer.zip', nested(2), /^Right/],
    ['wide.java', Buffer.from(`\uFEFF// café\r\n${COUNTING}`, 'utf16le'), /^Right/],
    ['__MACOSX/._wide.java', '\0'],
    ['beside/Solution.java', RIGHT, /^Right.*photos.zip was not read: it is damaged/],
    ['beside/photos.zip', 'not a zip'],
    ['deep.zip', nested(3), /^Not judged.*limit of 3 zips/],
    ['cut.zip', whole.subarray(0, 200), /^Not judged. cut.zip was not read: it is damaged/],
    ['outside.zip', zipOf({ '../../Solution.java': RIGHT }), /^Not judged.*outside itself/],
    ['huge.zip', zipOf({ 'Solution.java': ' '.repeat(20_000_000) }), /^Not judged.*larger than the limit/],
    ['essay.docx', 'PK', /^Not judged. essay.docx was not read: it is a document/],
    ['work.rar', 'Rar!', /^Not judged. work.rar was not read: it is an archive/],
    ['other.java', 'class Hello {}', /^Not judged.*None of its Java/],
  ]);
});
