import { MAX_INPUT, tooLong } from '../formats/read/limits.ts';

/** The browser reads UTF-8, or UTF-16 where a byte-order mark says so, as it does after PowerShell's `>`. */
export function textOfFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_INPUT) throw tooLong();
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
