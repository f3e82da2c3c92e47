import { readdirSync, readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import type { Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';
import { OLDEST } from './scripts/oldestBrowsers.js';
import { trimFonts } from './scripts/trimFonts.js';
import { joinRunner } from './src/runner/join.ts';

// The page makes its own copy, with its board. This one is for links and for `gridwalk check`.
const serveRunner: Plugin = {
  name: 'serve-runner',
  generateBundle() {
    const folder = new URL('src/runner/java/', import.meta.url);
    const files = readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder), 'utf8')]);
    const source = joinRunner(Object.fromEntries(files), undefined, 4);
    this.emitFile({ type: 'asset', fileName: 'Gridwalk.java', source });
  },
};

// The single file is built second, into the same folder, and must not replace index.html.
const renamePage: Plugin = {
  name: 'rename-page',
  enforce: 'post',
  generateBundle(_, bundle) {
    const page = bundle['index.html'];
    if (page.type !== 'asset') throw new Error('index.html is not an asset.');
    this.emitFile({ type: 'asset', fileName: 'gridwalk.html', source: page.source });
    delete bundle['index.html'];
  },
};

export default defineConfig(({ mode }) => ({
  // Relative addresses let the site run from any sub-path.
  base: './',
  plugins: [react(), trimFonts, mode === 'single' ? [viteSingleFile(), renamePage] : serveRunner],
  worker: { format: 'iife' as const },
  build: {
    target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
    ...(mode === 'single'
      ? { emptyOutDir: false }
      : { license: { fileName: 'licenses.md' }, modulePreload: { polyfill: false } }),
  },
  test: {
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'pure', include: ['src/**/*.test.ts'], setupFiles: ['src/testing/seed.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'page',
          include: ['src/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['src/testing/seed.ts', 'src/testing/dom.ts'],
        },
      },
    ],
  },
}));
