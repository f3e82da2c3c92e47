import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const INSTALL = 'Install JDK 11 or newer, such as Temurin from adoptium.net.';

/** What Java 8, a Java without a compiler, and macOS without any Java say to a source file. */
const NO_JDK = /main class|jdk\.compiler|has no compiler|locate a Java Runtime|No Java runtime/i;

/** Runs the runner in a folder, passing its progress on to standard error. */
export function runJava(args: readonly string[], cwd: string): Promise<void> {
  const home = process.env.JAVA_HOME;
  const start = (command: string, otherwise?: string): Promise<void> =>
    new Promise((resolve, reject) => {
      // A short run ends before Java's slower, better compiler would pay.
      const java = spawn(command, ['-XX:TieredStopAtLevel=1', '-Dgridwalk.tuned=true', ...args], {
        cwd,
        stdio: ['ignore', 'pipe', 'pipe'],
      });
      let complaint = '';
      java.stderr.on('data', (chunk) => (complaint += chunk));
      createInterface({ input: java.stdout }).on('line', (line) => {
        if (!/^(Wrote|Drop) /.test(line)) console.error(line);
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
  return start('java', home && existsSync(home) ? join(home, 'bin', 'java') : undefined);
}
