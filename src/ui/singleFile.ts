export const SINGLE_FILE = 'gridwalk.html';

/** Whether this page is itself the whole product in one file. */
export const isSingleFile = import.meta.env.MODE === 'single';

/** Taken before anything is drawn, when the document is still as the file has it. */
const ownText = isSingleFile ? `<!doctype html>${document.documentElement.outerHTML}` : '';

export async function singleFileText(): Promise<string> {
  if (isSingleFile) return ownText;
  const response = await fetch(SINGLE_FILE);
  if (!response.ok) throw new Error(`${SINGLE_FILE} is not there.`);
  return response.text();
}
