import { BAND_ROWS, bandOf, rowInBand } from './bands.ts';
import { NO_COLOUR, type BandColours, type CellColours } from './colours.ts';
import type { Area } from './geometry.ts';

/** A picture of `area` with at most one pixel a cell. */
export interface Sampling {
  readonly area: Area;
  readonly width: number;
  readonly height: number;
}

/** One row of pixels. A sample is 0 for a blank pixel, `2 * (key + 1)` for a solid one, and 1 more for a faint one. */
interface SampledRow {
  readonly source: object;
  readonly samples: Int32Array;
}

const FAINT_ALPHA = 150;

/** RGBA pixels in pairs, solid then faint: first a transparent pair, then a pair for each colour of the palette. */
const pixelsOf = (palette: readonly string[]): Uint32Array =>
  new Uint32Array(
    Uint8Array.from(
      ['', ...palette].flatMap((hex) => {
        if (!hex) return new Array<number>(8).fill(0);
        const channels = [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
        return [...channels, 255, ...channels, FAINT_ALPHA];
      }),
    ).buffer,
  );

/** The first cell under each pixel, and at the end the cell after the last. */
const edgesOf = (first: number, cells: number, pixels: number): Int32Array =>
  new Int32Array(pixels + 1).map((_, pixel) => first + Math.floor((pixel * cells) / pixels));

/**
 * A pixel covers several cells and shows the middle one. If that is blank, it faintly shows any other that is not.
 * So thin lines stay visible, and sparse areas still look lighter than dense ones.
 */
function sampleRow(
  { board, bands }: CellColours,
  band: number,
  rows: { from: number; to: number },
  colEdges: Int32Array,
): Int32Array {
  const { keyAt } = bands[band];
  const cells = board.bands[band];
  const { cols } = board;
  const middleRow = (rows.from + rows.to - 1) >> 1;
  const samples = new Int32Array(colEdges.length - 1);
  const strip = cells.subarray(rows.from * cols, rows.to * cols);
  // Skips the loop below if these rows are empty, which `includes` finds out many times faster.
  const searchedTo = strip.includes(1) || strip.includes(2) ? rows.to : rows.from;
  for (let pixel = 0; pixel < samples.length; pixel++) {
    const from = colEdges[pixel];
    const to = colEdges[pixel + 1];
    let sample = 2 * (keyAt((from + to - 1) >> 1, middleRow) + 1);
    for (let row = rows.from; sample === 0 && row < searchedTo; row++) {
      for (let col = from; sample === 0 && col < to; col++) {
        const key = cells[row * cols + col] === 0 ? NO_COLOUR : keyAt(col, row);
        if (key !== NO_COLOUR) sample = 2 * key + 3;
      }
    }
    samples[pixel] = sample;
  }
  return samples;
}

function colourRow(
  pixels: Uint32Array,
  samples: Int32Array,
  { colours }: BandColours,
  palettePixels: Uint32Array,
): void {
  for (let pixel = 0; pixel < samples.length; pixel++) {
    const sample = samples[pixel];
    if (sample !== 0) pixels[pixel] = palettePixels[2 * (colours[(sample >> 1) - 1] + 1) + (sample & 1)];
  }
}

/** Returns a painter that samples again only the bands that changed since its last picture. */
export function createOverview(
  palette: readonly string[],
): (colours: CellColours, sampling: Sampling) => Uint8ClampedArray<ArrayBuffer> {
  const palettePixels = pixelsOf(palette);
  let sampledFor = '';
  let sampled = new Map<number, SampledRow>();
  let pixels = new Uint32Array(0);

  return (colours, sampling) => {
    const { area, width, height } = sampling;
    if (JSON.stringify(sampling) !== sampledFor) {
      sampledFor = JSON.stringify(sampling);
      sampled = new Map();
      pixels = new Uint32Array(width * height);
    }
    pixels.fill(0);
    const colEdges = edgesOf(area.col, area.cols, width);
    const rowEdges = edgesOf(area.row, area.rows, height);
    for (let y = 0; y < height; y++) {
      // A row of pixels that covers two bands is sampled once in each.
      for (let top = rowEdges[y]; top < rowEdges[y + 1]; top = (bandOf(top) + 1) * BAND_ROWS) {
        const band = bandOf(top);
        const bandColours = colours.bands[band];
        let row = sampled.get(top);
        if (row?.source !== bandColours.source) {
          const rows = { from: rowInBand(top), to: Math.min(BAND_ROWS, rowEdges[y + 1] - band * BAND_ROWS) };
          row = { source: bandColours.source, samples: sampleRow(colours, band, rows, colEdges) };
          sampled.set(top, row);
        }
        colourRow(pixels.subarray(y * width), row.samples, bandColours, palettePixels);
      }
    }
    return new Uint8ClampedArray(pixels.buffer);
  };
}

/** As many pixels as the screen has for these cells, but no more than one a cell. */
export function samplingFor(area: Area, pixelsPerCell: number): Sampling {
  const pixels = (cells: number): number =>
    Math.max(1, Math.min(cells, Math.floor(cells * pixelsPerCell + 1e-6)));
  return { area, width: pixels(area.cols), height: pixels(area.rows) };
}
