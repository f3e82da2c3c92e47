// The runner packs its JSON with raw deflate (RFC 1951) and Base64. The browser's own decompression is
// asynchronous, and judging is not.

/** A few kilobytes can unpack to gigabytes. */
const MOST_BYTES = 32 * 2 ** 20;

const SIXES = new Int8Array(128).fill(-1);
[...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'].forEach((letter, value) => {
  SIXES[letter.charCodeAt(0)] = value;
});

const ORDER_OF_LENGTHS = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const END_OF_BLOCK = 256;

function damaged(): never {
  throw new Error('The packed data is damaged.');
}

/** A Huffman code: how many codes have each length, and the symbols in the order of their codes. */
interface Code {
  readonly counts: Uint16Array;
  readonly symbols: readonly number[];
}

function codeOf(lengths: readonly number[]): Code {
  const byLength: number[][] = Array.from({ length: 16 }, () => []);
  lengths.forEach((length, symbol) => length > 0 && byLength[length].push(symbol));
  return { counts: Uint16Array.from(byLength, ({ length }) => length), symbols: byLength.flat() };
}

const FIXED_CODES = [
  codeOf(Array.from({ length: 288 }, (_, at) => (at < 144 ? 8 : at < 256 ? 9 : at < 280 ? 7 : 8))),
  codeOf(Array<number>(30).fill(5)),
];

class Bits {
  position = 0;
  readonly #bytes: Uint8Array;

  constructor(base64: string) {
    const length = base64.length - (base64.endsWith('==') ? 2 : base64.endsWith('=') ? 1 : 0);
    this.#bytes = new Uint8Array((length * 6) >> 3);
    for (let index = 0, held = 0; index < length; index++) {
      const six = SIXES[base64.charCodeAt(index)] ?? -1;
      if (six < 0) damaged();
      held = (held << 6) | six;
      if (index % 4 > 0) this.#bytes[(index * 6) >> 3] = held >> (6 - 2 * (index % 4));
    }
  }

  #bit(): number {
    if (this.position >> 3 >= this.#bytes.length) damaged();
    return (this.#bytes[this.position >> 3] >> (this.position++ & 7)) & 1;
  }

  number(bits: number): number {
    let value = 0;
    for (let place = 0; place < bits; place++) value |= this.#bit() << place;
    return value;
  }

  symbol({ counts, symbols }: Code): number {
    for (let length = 1, code = 0, passed = 0; length < 16; length++) {
      code = (code << 1) | this.#bit();
      if (code < counts[length]) return symbols[passed + code];
      code -= counts[length];
      passed += counts[length];
    }
    damaged();
  }
}

function readCodes(bits: Bits): Code[] {
  const [literals, distances, listed] = [bits.number(5) + 257, bits.number(5) + 1, bits.number(4) + 4];
  const ofLengths = Array<number>(19).fill(0);
  for (const symbol of ORDER_OF_LENGTHS.slice(0, listed)) ofLengths[symbol] = bits.number(3);
  const code = codeOf(ofLengths);
  const lengths: number[] = [];
  while (lengths.length < literals + distances) {
    const symbol = bits.symbol(code);
    if (symbol < 16) lengths.push(symbol);
    else if (symbol === 16) lengths.push(...Array<number>(3 + bits.number(2)).fill(lengths.at(-1) ?? 0));
    else lengths.push(...Array<number>(symbol === 17 ? 3 + bits.number(3) : 11 + bits.number(7)).fill(0));
  }
  return [codeOf(lengths.slice(0, literals)), codeOf(lengths.slice(literals))];
}

/** Lengths and distances come in ranges that double after every `each` symbols. */
function ranged(bits: Bits, symbol: number, each: number): number {
  const extra = Math.floor(symbol / each) - 1;
  return extra < 1 ? symbol : ((each + (symbol % each)) << extra) + bits.number(extra);
}

/** Throws if the data is damaged. The text is ASCII. */
export function unpack(base64: string): string {
  const bits = new Bits(base64);
  let bytes = new Uint8Array(1 << 16);
  let length = 0;
  const put = (byte: number): void => {
    if (length === bytes.length) {
      if (length >= MOST_BYTES) damaged();
      const full = bytes;
      bytes = new Uint8Array(2 * length);
      bytes.set(full);
    }
    bytes[length++] = byte;
  };
  for (let last = 0; !last;) {
    last = bits.number(1);
    const kind = bits.number(2);
    if (kind === 3) damaged();
    if (kind === 0) {
      bits.number(-bits.position & 7);
      const count = bits.number(16);
      bits.number(16);
      for (let left = count; left > 0; left--) put(bits.number(8));
      continue;
    }
    const [literals, distances] = kind === 1 ? FIXED_CODES : readCodes(bits);
    for (let symbol; (symbol = bits.symbol(literals)) !== END_OF_BLOCK;) {
      if (symbol < END_OF_BLOCK) put(symbol);
      else {
        const count = symbol === 285 ? 258 : 3 + ranged(bits, symbol - 257, 4);
        const distance = 1 + ranged(bits, bits.symbol(distances), 2);
        if (distance > length) damaged();
        for (let left = count; left > 0; left--) put(bytes[length - distance]);
      }
    }
  }
  let text = '';
  for (let start = 0; start < length; start += 8192)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, Math.min(length, start + 8192)));
  return text;
}
