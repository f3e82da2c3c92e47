import { quote } from '../engine/board.ts';
import type { Position, Size } from '../engine/geometry.ts';
import { checkOrder, DEFAULT_ORDER, type Neighbours } from '../engine/neighbours.ts';
import { readPosition, readSide, readTarget, readWhole } from './numbers.ts';
import type { GroupStyle } from './printGroups.ts';

export const LESSON_IDS = ['groups', 'table', 'lines'] as const;
export type LessonId = (typeof LESSON_IDS)[number];

const PANEL_IDS = ['output', 'step', 'check'] as const;
export type PanelId = (typeof PANEL_IDS)[number];

const ALGORITHM_IDS = [
  'find-groups',
  'size-group',
  'queue',
  'search-first',
  'search-last',
  'expand',
  'shrink',
  'border',
  'lines',
] as const;
export type AlgorithmId = (typeof ALGORITHM_IDS)[number];

const VIEW_IDS = ['page', 'present', 'embed'] as const;

/** Everything besides the board that a link or a saved board carries. */
export interface Settings {
  readonly lesson: LessonId;
  readonly neighbours: Neighbours;
  readonly order: string;
  readonly style: GroupStyle;
  /** The cell for `sizeGroup`. On a board too small for it, the nearest cell stands in. */
  readonly asked: Position;
  readonly target: number;
  readonly panel: PanelId;
  /** One that is not the lesson's, or null, means the lesson's first. */
  readonly algorithm: AlgorithmId | null;
  /** The size that a stepped expand or shrink goes to; null picks one. */
  readonly resizeTo: Size | null;
  /** Counted from 1. */
  readonly step: number;
  readonly showJava: boolean;
  readonly showAnswers: boolean;
  readonly view: (typeof VIEW_IDS)[number];
}

export const DEFAULT_SETTINGS: Settings = {
  lesson: 'groups',
  neighbours: 4,
  order: DEFAULT_ORDER,
  style: 'sample',
  asked: { col: 3, row: 0 },
  target: 1,
  panel: 'output',
  algorithm: null,
  resizeTo: null,
  step: 1,
  showJava: true,
  showAnswers: true,
  view: 'page',
};

interface Field<Value> {
  readonly key: string;
  read(text: string): Value;
  write(value: NonNullable<Value>): string;
}

function choice<Value>(key: string, values: readonly Value[], names = values.map(String)): Field<Value> {
  return {
    key,
    read(text) {
      const index = names.indexOf(text.toLowerCase());
      if (index < 0) throw new Error(`"${key}" must be one of ${names.join(', ')}, not ${quote(text)}.`);
      return values[index];
    },
    write: (value) => names[values.indexOf(value)],
  };
}

export const writeSize = ({ rows, cols }: Size): string => `${rows}x${cols}`;

export function readSize(text: string): Size {
  const sides = text.split('x');
  if (sides.length !== 2) throw new Error(`A size is rows x columns, like 5x8, not ${quote(text)}.`);
  return { rows: readSide('Rows', sides[0]), cols: readSide('Columns', sides[1]) };
}

function readOrder(text: string): string {
  checkOrder(text.toUpperCase());
  return text.toUpperCase();
}

const FIELDS: { [Name in keyof Settings]: Field<Settings[Name]> } = {
  lesson: choice('lesson', LESSON_IDS),
  neighbours: choice<Neighbours>('neighbours', [4, 8]),
  order: { key: 'order', read: readOrder, write: String },
  style: choice<GroupStyle>('style', ['sample', 'braces']),
  asked: { key: 'at', read: readPosition, write: ({ col, row }) => `${col},${row}` },
  target: { key: 'target', read: readTarget, write: String },
  panel: choice('panel', PANEL_IDS),
  algorithm: choice('algorithm', ALGORITHM_IDS),
  resizeTo: { key: 'to', read: readSize, write: writeSize },
  step: { key: 'step', read: (text) => readWhole('The step', text, 1, 1e9), write: String },
  showJava: choice('java', [true, false], ['1', '0']),
  showAnswers: choice('answers', [true, false], ['1', '0']),
  view: choice('view', VIEW_IDS),
};

const NAMES = Object.keys(FIELDS) as (keyof Settings)[];

function writeField<Name extends keyof Settings>(name: Name, value: Settings[Name]): string {
  return value === null ? '' : `${FIELDS[name].key}=${FIELDS[name].write(value)}`;
}

/** As `key=value&…`, leaving out the defaults. */
export function writeSettings(settings: Settings): string {
  return NAMES.flatMap((name) => {
    const pair = writeField(name, settings[name]);
    return pair === writeField(name, DEFAULT_SETTINGS[name]) ? [] : [pair];
  }).join('&');
}

/** The settings that are present. Unknown keys are ignored; a bad value throws. */
export function readSettings(pairs: ReadonlyMap<string, string>): Partial<Settings> {
  return Object.fromEntries(
    NAMES.flatMap((name) => {
      const text = pairs.get(FIELDS[name].key);
      return text === undefined ? [] : [[name, FIELDS[name].read(text)]];
    }),
  );
}

// Bad escapes stay as typed: in an unknown key they do not matter, and a known one will name them.
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The reverse of `writeSettings`. */
export const wholeSettings = (text: string): Settings => ({
  ...DEFAULT_SETTINGS,
  ...readSettings(readPairs(text)),
});

export function readPairs(text: string): Map<string, string> {
  return new Map(
    text.split('&').map((pair) => {
      const [key, ...value] = pair.split('=');
      return [decoded(key), decoded(value.join('=')).trim()];
    }),
  );
}
