import subsetFont from 'subset-font';

// The font files hold Latin and some punctuation, all of it below this.
const EVERY_CHARACTER = String.fromCodePoint(...Array.from({ length: 0x2300 }, (_, code) => code));

/** A Vite plugin. The fonts are half of the first view, and the page needs neither their extreme weights nor ligatures in code. */
export const trimFonts = {
  name: 'trim-fonts',
  async generateBundle(_, bundle) {
    for (const font of Object.values(bundle).filter(({ fileName }) => fileName.endsWith('.woff2'))) {
      font.source = await subsetFont(Buffer.from(font.source), EVERY_CHARACTER, {
        targetFormat: 'woff2',
        variationAxes: { wght: { min: 400, max: 800 } },
        noLayoutClosure: font.fileName.includes('mono'),
      });
    }
  },
};
