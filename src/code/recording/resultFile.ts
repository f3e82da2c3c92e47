/** Room for about a thousand submissions. */
export const MAX_RESULT_BYTES = 128 * 2 ** 20;

export const TOO_LARGE = `This result is larger than the limit of ${MAX_RESULT_BYTES / 2 ** 20} MB. Run the class in smaller parts: a second result adds to the table.`;

/** Tells the runner's result from a program's output by its first bytes, so it also knows one that is cut off. */
export const looksLikeResult = (text: string): boolean =>
  /^\s*\{\s*"format"\s*:\s*"gridwalk-result"/.test(text.slice(0, 200));
