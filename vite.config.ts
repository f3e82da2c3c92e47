import react from '@vitejs/plugin-react';
import type { Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';
import { javaFiles } from './scripts/javaFiles.js';
import { OLDEST } from './scripts/oldestBrowsers.js';
import { trimFonts } from './scripts/trimFonts.js';
import { planOf } from './src/code/exercises/list.ts';
import { JAVA_LINK, joinRunner, wrapRunner } from './src/code/java/join.ts';

const RUNNER_TESTS = 'src/code/java/*.test.ts';

// The single file is built second, into the same folder, and must not replace index.html.
const renamePage: Plugin = {
  name: 'rename-page',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const page = bundle['index.html'];
      if (page.type !== 'asset') throw new Error('index.html is not an asset.');
      this.emitFile({ type: 'asset', fileName: 'gridwalk.html', source: page.source });
      delete bundle['index.html'];
      // The page makes its own runner, with its board. This one is for links, and the bare one for `gridwalk check`.
      const source = wrapRunner(javaFiles(), planOf({}), { html: String(page.source), link: JAVA_LINK });
      this.emitFile({ type: 'asset', fileName: 'Gridwalk.java', source });
      this.emitFile({ type: 'asset', fileName: 'assets/Runner.java', source: joinRunner(javaFiles()) });
    },
  },
};

export default defineConfig(({ mode }) => ({
  // Relative addresses let the site run from any sub-path.
  base: './',
  plugins: [react(), trimFonts, mode === 'single' && [viteSingleFile(), renamePage]],
  worker: { format: 'iife' as const },
  build: {
    target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
    ...(mode === 'single'
      ? { emptyOutDir: false }
      : { license: { fileName: 'licenses.md' }, modulePreload: { polyfill: false } }),
  },
  test: {
    testTimeout: 60_000,
    // By default one core is left idle, which on two is half of them.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'pure',
          include: ['src/**/*.test.ts'],
          exclude: [RUNNER_TESTS],
          setupFiles: ['src/testing/seed.ts'],
          // Pure modules keep no state, so each is loaded once for all files.
          isolate: false,
        },
      },
      {
        extends: true,
        test: { name: 'runner', include: [RUNNER_TESTS], globalSetup: 'src/code/testing/compileRunner.ts' },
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
