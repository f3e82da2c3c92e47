import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { JAVA_OPTIONS } from '../java/options.ts';

/** The tests use the JDK in JAVA_HOME, so that they can be run on several. */
export const tool = (name) => (process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin', name) : name);

export const javac = (cwd, args) =>
  spawnSync(tool('javac'), [...JAVA_OPTIONS.map((option) => `-J${option}`), ...args], {
    cwd,
    encoding: 'utf8',
  });

export const jdkRelease = () => Number(/javac (\d+)/.exec(javac('.', ['-version']).stdout ?? '')?.[1]);
