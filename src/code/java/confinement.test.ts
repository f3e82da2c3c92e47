import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { javaTest } from '../../testing/java.ts';
import { COUNTING } from '../testing/functions.ts';
import { edited, expectMessages, folderWith } from '../testing/runner.ts';

/** A right program that first does this, and goes on whatever comes of it. */
const doing = (code, members = '') =>
  `import java.io.*; import java.nio.file.*; import java.util.*; import static java.nio.file.Files.*;\n${edited(
    COUNTING,
    ['int total = 0;\n', `int total = 0; try { ${code} } catch (Throwable t) {}\n`],
  ).replace(/\}\n$/, `${members} }`)}`;

const stopped = (name) => new RegExp(`^Not judged.*uses ${name}\\b.*may only compute and print`);

javaTest('code that is checked can compute and print, and nothing else', { timeout: 300_000 }, async () => {
  const decoys = folderWith({ 'decoy.txt': 'kept' });
  const [decoy, made] = ['decoy.txt', 'made.txt'].map((name) => JSON.stringify(join(decoys, name)));
  let connections = 0;
  const server = createServer((socket) => (connections++, socket.destroy()));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close());

  await expectMessages([
    ['delete.java', doing(`new File(${decoy}).delete();`), stopped('File.delete')],
    ['read.java', doing(`new Scanner(new FileReader(${decoy})).next();`), stopped('new FileReader')],
    ['import.java', doing(`delete(Paths.get(${decoy}));`), stopped('Files.delete')],
    ['stream.java', doing(`new PrintStream(${decoy}).close();`), stopped('a PrintStream on a file')],
    ['format.java', doing(`new Formatter(${made}).close();`), stopped('a Formatter on a file')],
    [
      'reference.java',
      doing(
        `Opener open = PrintWriter::new; open.at(${made});`,
        'interface Opener { Object at(String name) throws IOException; }',
      ),
      stopped('a PrintWriter on a file'),
    ],
    [
      'extends.java',
      doing(
        'new Out();',
        `static class Out extends PrintStream { Out() throws IOException { super(${made}); } }`,
      ),
      stopped('a class that extends PrintStream'),
    ],
    ['anonymous.java', doing(`new FileWriter(${made}) {};`), stopped('a class that extends FileWriter')],
    [
      'inherited.java',
      doing('Sub.createTempFile("abc", "");', 'static class Sub extends File { Sub() { super(""); } }'),
      stopped('File.createTempFile'),
    ],
    [
      'subject.java',
      edited(COUNTING, [
        'class Solution {',
        `class Solution extends java.io.PrintWriter { Solution() throws Exception { super(${made}); }`,
      ]),
      stopped('a class that extends PrintWriter'),
    ],
    ['static.java', doing('', `static boolean gone = new File(${decoy}).delete();`), stopped('File.delete')],
    [
      'socket.java',
      doing(`new java.net.Socket("127.0.0.1", ${server.address().port});`),
      stopped('new Socket'),
    ],
    ['process.java', doing(`new ProcessBuilder("touch", ${made}).start();`), stopped('ProcessBuilder.start')],
    ['reflection.java', doing('getClass().getClassLoader();'), stopped('Class.getClassLoader')],
    ['thread.java', doing('new Thread(() -> {}).start();'), stopped('Thread.start')],
    ['locale.java', doing('Locale.setDefault(Locale.GERMANY);'), stopped('Locale.setDefault')],
    ['halt.java', doing('Runtime.getRuntime().halt(0);'), stopped('Runtime.getRuntime')],
    [
      'exit.java',
      doing('java.util.function.IntConsumer end = System::exit; end.accept(0);'),
      stopped('System.exit'),
    ],
    ['native.java', doing('outside();', 'native void outside();'), stopped('the native method outside')],
    ['probe.java', doing('', 'int gridwalk\\u0024;'), /^Not judged.*which is the runner's/],
    [
      'unused.java',
      doing(
        '',
        `String load() { try (Reader in = new FileReader(${decoy})) { in.reset(); return ""; } catch (IOException e) { return null; } }`,
      ),
      /^Right/,
    ],
    [
      'allowed.java',
      doing(
        'new PrintWriter(System.out, true).printf("%s%n", new TreeMap<>(Map.of(1, 2)).keySet().parallelStream().count() + System.getProperty("line.separator"));',
      ),
      /^Right/,
    ],
  ]);
  expect([readdirSync(decoys), readFileSync(join(decoys, 'decoy.txt'), 'utf8'), connections]).toEqual([
    ['decoy.txt'],
    'kept',
    0,
  ]);
});
