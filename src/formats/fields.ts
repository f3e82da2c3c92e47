import { quote } from '../engine/board.ts';

/** How one setting is written in a link, as `key=value`. */
export interface Field<Value> {
  readonly key: string;
  readonly initial: Value;
  /** It is part of the assignment's question, so an example or a test board puts it back to `initial`. */
  readonly inQuestion?: boolean;
  /** It changes only how a run looks, so changing it does not restart Step through. */
  readonly cosmetic?: boolean;
  /** Throws for a bad value. */
  read(text: string): Value;
  write(value: NonNullable<Value>): string;
}

export type Fields<Values> = { readonly [Name in keyof Values]: Field<Values[Name]> };

/** One of a few values, of which the first is the initial one. */
export function choice<const Value>(
  key: string,
  values: readonly Value[],
  names = values.map(String),
): Field<Value> {
  return {
    key,
    initial: values[0],
    read(text) {
      const index = names.indexOf(text.toLowerCase());
      if (index < 0) throw new Error(`"${key}" must be one of ${names.join(', ')}, not ${quote(text)}.`);
      return values[index];
    },
    write: (value) => names[values.indexOf(value)],
  };
}

const namesOf = <Values>(fields: Fields<Values>) => Object.keys(fields) as (keyof Values)[];

export const initialValues = <Values>(fields: Fields<Values>): Values =>
  Object.fromEntries(namesOf(fields).map((name) => [name, fields[name].initial])) as Values;

/** The entries of `values` whose field passes `wanted`. Entries without a field are dropped. */
export const pickValues = <Values>(
  fields: Fields<Values>,
  values: Partial<Values>,
  wanted: (field: Field<unknown>) => boolean | undefined = () => true,
): Partial<Values> =>
  Object.fromEntries(
    namesOf(fields).flatMap((name) => (name in values && wanted(fields[name]) ? [[name, values[name]]] : [])),
  ) as Partial<Values>;

/** As `key=value&…`, leaving out the initial values. */
export function writeFields<Values>(fields: Fields<Values>, values: Values): string {
  return namesOf(fields)
    .flatMap((name) => {
      const { key, initial, write } = fields[name];
      const [text, usual] = [values[name], initial].map((value) => (value == null ? null : write(value)));
      return text === usual ? [] : `${key}=${text}`;
    })
    .join('&');
}

/** The values that are present. Unknown keys are ignored; a bad value throws. */
export const readFields = <Values>(
  fields: Fields<Values>,
  pairs: ReadonlyMap<string, string>,
): Partial<Values> =>
  Object.fromEntries(
    namesOf(fields).flatMap((name) => {
      const text = pairs.get(fields[name].key);
      return text === undefined ? [] : [[name, fields[name].read(text)]];
    }),
  ) as Partial<Values>;

// A bad %-escape is left as typed: an unknown key is ignored anyway, and a known key reports its bad value.
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function readPairs(text: string): Map<string, string> {
  return new Map(
    text.split('&').map((pair) => {
      const [key, ...value] = pair.split('=');
      return [decoded(key), decoded(value.join('=')).trim()];
    }),
  );
}
