import { spawn } from 'node:child_process';
import {
  copyFileSync,
  createReadStream,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { JAVA_OPTIONS } from '../code/java/options.ts';
import type { Plan } from '../code/plan.ts';
import { readSubmission } from '../code/recording/result.ts';
import type { Submission } from '../code/recording/submission.ts';

const INSTALL = 'Install JDK 11 or newer, such as Temurin from adoptium.net.';

/** What Java 8, a Java without a compiler, and macOS without any Java say to a source file. */
const NO_JDK = /main class|jdk\.compiler|has no compiler|locate a Java Runtime|No Java runtime/i;

/** Runs the runner in a folder, passing its progress on to standard error. */
function runJava(args: readonly string[], cwd: string): Promise<void> {
  const start = (command: string, otherwise?: string): Promise<void> =>
    new Promise((resolve, reject) => {
      const java = spawn(command, [...JAVA_OPTIONS, ...args], {
        cwd,
        stdio: ['ignore', 'pipe', 'pipe'],
      });
      let complaint = '';
      java.stderr.on('data', (chunk) => (complaint += chunk));
      createInterface({ input: java.stdout }).on('line', (line) => {
        if (!/^(Wrote|Drop|To see) /.test(line)) console.error(line);
      });
      java.on('error', () =>
        otherwise ? resolve(start(otherwise)) : reject(new Error(`Java was not found. ${INSTALL}`)),
      );
      java.on('close', (code) => {
        // One that could not be started has no id, and has been dealt with above.
        if (java.pid === undefined) return;
        if (code === 0) resolve();
        else if (NO_JDK.test(complaint))
          reject(new Error(`this Java is too old, or is not a JDK. ${INSTALL}`));
        else reject(new Error(complaint.trim() || 'Java ended before it was done.'));
      });
    });
  const home = process.env.JAVA_HOME;
  return home ? start(join(home, 'bin', 'java'), 'java') : start('java');
}

/** Records a submission or a class, and hands over one at a time, so that memory does not grow with the class. */
export async function record<Kept>(
  path: string,
  isClass: boolean,
  plan: Plan,
  keep: (submission: Submission) => Kept,
): Promise<Kept[]> {
  const runner = fileURLToPath(new URL('../../dist/assets/Runner.java', import.meta.url));
  if (!existsSync(runner)) throw new Error('the runner has not been built. Run "npm run build" first.');
  // The result goes to a temporary folder, so that checking leaves nothing behind.
  const folder = mkdtempSync(join(tmpdir(), 'gridwalk-check-'));
  try {
    const own = join(folder, 'runner');
    mkdirSync(own);
    copyFileSync(runner, join(own, 'Runner.java'));
    writeFileSync(join(own, 'plan.json'), JSON.stringify(plan));
    await runJava(
      [`-Dgridwalk.folder=${own}`, join(own, 'Runner.java'), ...(isClass ? ['--class'] : []), path],
      folder,
    );
    const kept: Kept[] = [];
    for await (const line of createInterface({
      input: createReadStream(join(folder, 'gridwalk-result.json')),
    }))
      if (line.startsWith('{"name"')) kept.push(keep(readSubmission(line.replace(/,$/, ''))));
    return kept;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
