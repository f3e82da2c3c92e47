// A board keeps its cells in bands: full-width strips of rows. Nothing outside the engine knows this.

export const BAND_ROWS = 64;

export const bandOf = (row: number): number => row >> 6;
export const rowInBand = (row: number): number => row & (BAND_ROWS - 1);
