import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// A folder may import only those before it. All before `state` are pure.
const LAYERS = ['engine', 'text', 'trace', 'check', 'library', 'state', 'ui'];
const TESTS = ['**/*.test.*', '**/testing/**', 'e2e/**'];

const layerRules = LAYERS.slice(0, -1).map((layer, index) => ({
  files: [`src/${layer}/**`],
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${LAYERS.slice(index + 1).join('|')})/`,
            message: `${layer} may import only the folders before it in: ${LAYERS.join(', ')}.`,
          },
          { regex: layer === 'state' ? '^react' : '^[^.]', message: `${layer} stays free of this package.` },
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist', 'lib', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['src/ui/**'], extends: [reactHooks.configs.flat.recommended] },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  layerRules,
);
