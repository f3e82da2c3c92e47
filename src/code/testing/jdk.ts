import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** The tests use the JDK in JAVA_HOME, so that they can be run on several. */
export const tool = (name) => (process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin', name) : name);

export const javac = (cwd, args) => spawnSync(tool('javac'), args, { cwd, encoding: 'utf8' });

export const jdkRelease = () => Number(/javac (\d+)/.exec(javac('.', ['-version']).stdout ?? '')?.[1]);
