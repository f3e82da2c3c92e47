export const SINGLE_FILE = 'gridwalk.html';

/** Whether this page is itself the whole product in one file. */
export const isSingleFile = import.meta.env.MODE === 'single';
