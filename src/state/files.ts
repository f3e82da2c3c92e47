import { MAX_INPUT, tooLong } from '../text/read/limits.ts';

function encodingOf(bytes: Uint8Array): string {
  // With or without a byte-order mark: in UTF-16, plain characters have a zero in one of their two bytes.
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0)) return 'utf-16le';
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0 && bytes[2] === 0))
    return 'utf-16be';
  return 'utf-8';
}

export async function textOfFile(file: File): Promise<string> {
  if (file.size > MAX_INPUT) throw tooLong();
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
