import { CUT_OFF } from '../formats/link.ts';
import { soon } from './soon.ts';

const CHUNK = 1024;

/** Fed in small chunks, so that a reader who stops early has not unpacked much more than it read. */
function streamOf(bytes: Uint8Array<ArrayBuffer>, chunk: number): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(offset, (offset += chunk)));
    },
  });
}

/** As text that can stand in a link. */
export async function compress(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const reader = streamOf(bytes, 64 * CHUNK)
    .pipeThrough(new CompressionStream('deflate'))
    .getReader();
  let binary = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    for (let start = 0; start < part.value.length; start += CHUNK)
      binary += String.fromCharCode(...part.value.subarray(start, start + CHUNK));
    // Streams run on without a pause, which on a large board would freeze the page.
    await new Promise<void>(soon);
  }
  // The closing letter keeps a last `-` or `_` from being taken for punctuation.
  return `${btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}e`;
}

/** Null if it unpacks to more than `most` bytes, which is noticed before much more has been unpacked. */
export async function decompress(text: string, most: number): Promise<Uint8Array | null> {
  const unpacked = new Uint8Array(most);
  let length = 0;
  try {
    const binary = atob(text.slice(0, -1).replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    const reader = streamOf(bytes, CHUNK).pipeThrough(new DecompressionStream('deflate')).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (length + part.value.length > most) return await reader.cancel().then(() => null);
      unpacked.set(part.value, length);
      length += part.value.length;
    }
  } catch (cause) {
    throw new Error(`Its compressed part is incomplete or altered. ${CUT_OFF}`, { cause });
  }
  return unpacked.subarray(0, length);
}
