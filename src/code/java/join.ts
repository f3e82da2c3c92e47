import { gzipSync, strFromU8, strToU8 } from 'fflate';
import type { Plan } from '../plan.ts';
import { JAVA_OPTIONS } from './options.ts';

/** The Java files of this folder, by their paths. */
export type JavaFiles = Readonly<Record<string, string>>;

const IMPORT = /^import .*;\n/gm;

/** A class file cannot hold a string of more than 65,535 bytes, and a character takes up to three. */
const PARTS = /[^]{1,20000}/g;

const textOf = (files: JavaFiles, name: string): string =>
  Object.entries(files).find(([path]) => path.endsWith(name))?.[1] ?? '';

/** Runner.java with the other classes inside it, since `java` starts only one file of source. */
export function joinRunner(files: JavaFiles): string {
  const main = textOf(files, 'Runner.java');
  const others = Object.keys(files)
    .filter((path) => !/(Runner|Gridwalk)\.java$/.test(path))
    .sort()
    .map((path) => files[path].replace(/^(?=(final |abstract )?class )/m, 'static '));
  const imports = new Set([main, ...others].flatMap((text) => text.match(IMPORT) ?? []));
  const bodies = [main.slice(0, main.lastIndexOf('}')), ...others].map((text) => text.replace(IMPORT, ''));
  return `${[...imports].sort().join('')}${bodies.join('')}}\n`;
}

/** A Java expression in ASCII, a line for each line. Java reads `\u` before all else, so control characters are octal. */
function javaString(text: string): string {
  const escape = (character: string): string => {
    const code = character.charCodeAt(0);
    if (character === '\n') return '\\n" +\n"';
    return code < 256 ? `\\${code.toString(8).padStart(3, '0')}` : `\\u${code.toString(16).padStart(4, '0')}`;
  };
  return `"${text.replace(/["\\]/g, '\\$&').replace(/[^ -~]/g, escape)}"`;
}

/** What --watch needs: the single-file page, and the link that it opens at. */
export interface CarriedPage {
  readonly html: string;
  readonly link: string;
}

export const JAVA_LINK = 'panel=code&language=java';

/** Gridwalk.java, which carries the runner, its plan and the page as text. */
export function wrapRunner(files: JavaFiles, plan: Plan, { html, link }: CarriedPage): string {
  const carried = {
    'Runner.java': joinRunner(files),
    'plan.json': JSON.stringify(plan),
    'link.txt': link,
    'page.txt': btoa(strFromU8(gzipSync(strToU8(html), { mtime: 0 }), true)),
  };
  const arrays = Object.entries(carried).map(
    ([name, text]) => `{${[name, ...(text.match(PARTS) ?? [])].map(javaString).join(',\n')}}`,
  );
  return textOf(files, 'Gridwalk.java')
    .replace('/* options */', JAVA_OPTIONS.map(javaString).join(', '))
    .replace('/* files */', () => arrays.join(',\n'));
}
