import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { markSubmission } from '../lessons/marking.ts';
import { javaTest } from '../testing/java.ts';
import { folderWith, program, record, zipOf } from './testing/runner.ts';

const RIGHT = program('p16/FindGroup.java');
const TABLE = program('p42/Table.java');

/** A right program that first does this in numGroups. */
const doing = (code) =>
  RIGHT.replace(/int numGroups\(\)\s*\{/, (start) => `${start} if (Math.abs(1) > 0) { ${code} }`);

const quietly = (code) => doing(`try { ${code} } catch (Exception e) { throw new RuntimeException(e); }`);

function expectMarkings(cases) {
  const folder = folderWith(Object.fromEntries(cases.map(([path, contents]) => [`class/${path}`, contents])));
  const filesIn = () => readdirSync(folder, { recursive: true }).sort();
  const before = filesIn();
  const markings = record(folder, ['--class', 'class']).submissions.map((each) => markSubmission(each, 4));
  expect(filesIn()).toEqual([...before, 'Gridwalk.java', 'gridwalk-result.json'].sort());
  const expected = cases.filter(([, , message]) => message);
  expect(Object.fromEntries(markings.map(({ name, message }) => [name, message]))).toEqual(
    Object.fromEntries(
      expected.map(([path, , message]) => [path.split('/')[0], expect.stringMatching(message)]),
    ),
  );
}

javaTest('code that runs away costs only its own submission', { timeout: 180_000 }, () => {
  expectMarkings([
    [
      'a.java',
      doing('while (true) { try { for (int i = 0; i < 3; i++) {} } catch (Throwable t) {} }'),
      /^Wrong: numGroups\(\) never ends.*The loop on/,
    ],
    [
      'b.java',
      doing('while (true) System.out.println("again and again");'),
      /^Wrong: numGroups\(\) prints without end/,
    ],
    [
      'c.java',
      doing('java.util.List<long[]> all = new java.util.ArrayList<>(); for (;;) all.add(new long[999999]);'),
      /^Wrong: numGroups\(\) runs out of memory/,
    ],
    ['d.java', doing('new java.util.Scanner(System.in).nextLine();'), /^Not run.*waits for input/],
    ['e.java', doing('javax.swing.JOptionPane.showMessageDialog(null, "Hello");'), /^Not run.*dialog box/],
    ['f.java', doing('Runtime.getRuntime().halt(0);'), /^Not run.*ended Java/],
    ['g.java', quietly('new java.util.concurrent.CountDownLatch(1).await();'), /^Not run.*time limit/],
    ['h.java', quietly('new java.io.FileWriter("notes.txt").close(); Thread.sleep(5000);'), /^Right/],
  ]);
});

javaTest('a class is read as course sites export it', { timeout: 180_000 }, () => {
  const whole = zipOf({ 'Table.java': TABLE });
  expectMarkings([
    [
      'Zoë Núñez_123.zip',
      zipOf({ 'hw 2/src/Table.java': TABLE, '__MACOSX/hw 2/._Table.java': '\0' }),
      /^Right/,
    ],
    ['José Li/files/outer.zip', zipOf({ 'café/inner.zip': whole }, 'latin1'), /^Right/],
    ['wide.java', Buffer.from(`\uFEFF// café\r\n${TABLE}`, 'utf16le'), /^Right/],
    ['__MACOSX/._wide.java', '\0'],
    ['beside/Table.java', TABLE, /^Right/],
    ['beside/photos.zip', 'not a zip'],
    ['cut.zip', whole.subarray(0, 200), /^Not run.*damaged/],
    ['outside.zip', zipOf({ '../../Table.java': TABLE }), /^Not run.*outside itself/],
    ['huge.zip', zipOf({ 'Table.java': ' '.repeat(20_000_000) }), /^Not run.*larger than the limit/],
    ['essay.pdf', '%PDF', /^Not run.*No \.java file/],
    ['other.java', 'class Hello {}', /^Not run.*None of its Java/],
    [
      'longs.java',
      TABLE.replaceAll('int target', 'String target').replaceAll('== target', '== 1'),
      /^Not run.*other parameters/,
    ],
    ['lacking.java', TABLE.replace('searchLast', 'findLast'), /^Wrong: searchLast is missing/],
    [
      'typo.java',
      TABLE.replace('grid = next', 'gird = next'),
      /^Does not compile.*gird.*does not know this name/,
    ],
  ]);
});
