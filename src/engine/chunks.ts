import { BAND_ROWS } from './bands.ts';
import type { Board } from './board.ts';
import type { Size } from './geometry.ts';

// How a board is handed to storage, and what keeping it costs.

/** The cells in pieces. A piece that an edit did not touch is still the same object, and need not be saved again. */
export const chunksOf = (board: Board): readonly Uint8Array[] => board.bands;

/** The reverse of `chunksOf`, for chunks that come from storage and may be damaged. */
export function boardFromChunks({ rows, cols }: Size, chunks: unknown[]): Board {
  const isSound = (chunk: unknown, index: number): chunk is Uint8Array => {
    if (
      !(chunk instanceof Uint8Array) ||
      chunk.length !== Math.min(BAND_ROWS, rows - index * BAND_ROWS) * cols
    )
      return false;
    for (let cell = 0; cell < chunk.length; cell++) if (chunk[cell] > 2) return false;
    return true;
  };
  if (chunks.length !== Math.ceil(rows / BAND_ROWS) || !chunks.every(isSound))
    throw new Error('its cells are damaged');
  return { rows, cols, bands: chunks };
}

/** The memory that `board` takes beyond what it shares with `other`. */
export const bytesNotShared = (board: Board, other: Board): number =>
  board.bands.reduce((sum, band, index) => sum + (band === other.bands[index] ? 0 : band.byteLength), 0);
