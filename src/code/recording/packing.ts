import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

// JSON, then raw deflate, then Base64.

/** Several times what a recorder writes at most, so that a few forged bytes cannot fill the memory. */
const MOST_BYTES = 2 ** 25;

export const pack = (value: unknown): string =>
  btoa(strFromU8(deflateSync(strToU8(JSON.stringify(value))), true));

/** Throws if it is damaged. Deflate shrinks by a thousand at most, and what does not fit is cut off. */
export function unpack(packed: string): unknown {
  const bytes = strToU8(atob(packed), true);
  const out = bytes.length * 1032 > MOST_BYTES ? new Uint8Array(MOST_BYTES) : undefined;
  return JSON.parse(strFromU8(inflateSync(bytes, { out })));
}
