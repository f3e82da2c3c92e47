/** How much of a text is enough to tell. */
const SAMPLE = 4096;

export function looksBinary(text: string): boolean {
  const start = text.slice(0, SAMPLE);
  const controls = [...start].filter((char) => char < ' ' && !'\t\n\r\f\v\x1a\x1b'.includes(char));
  return start.startsWith('%PDF') || controls.length > start.length / 100;
}
