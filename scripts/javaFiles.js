import { readdirSync, readFileSync } from 'node:fs';

const JAVA = new URL('../src/code/java/', import.meta.url);

/** The runner's Java files, by name. */
export const javaFiles = () =>
  Object.fromEntries(
    readdirSync(JAVA)
      .filter((name) => name.endsWith('.java'))
      .map((name) => [name, readFileSync(new URL(name, JAVA), 'utf8')]),
  );
