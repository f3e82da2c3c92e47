import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// A folder may import only those before it.
const PURE = ['engine', 'formats', 'run', 'check', 'lessons', 'library'];
const LAYERS = [...PURE, 'code', 'cli', 'worker', 'store', 'saving', 'ui'];
const TESTS = ['**/*.test.*', '**/testing/**', 'e2e/**'];

const layerRules = LAYERS.map((layer, index) => {
  const later = LAYERS.slice(index + 1);
  const patterns = [
    later.length > 0 && {
      regex: `^(\\.\\./)+(${later.join('|')})/`,
      message: `${layer} may import only the folders before it in: ${LAYERS.join(', ')}.`,
    },
    layer !== 'ui' && {
      regex: PURE.includes(layer) ? '^[^.]' : '^react',
      message: `${layer} stays free of this package.`,
    },
    layer !== 'engine' && {
      regex: 'engine/(bands|groups/(contacts|pieces|runs))',
      message: 'Bands stay inside the engine.',
    },
    index > LAYERS.indexOf('store') && {
      regex: 'store/(slices/|commit)',
      message: 'Call the action through the store.',
    },
  ];
  return {
    files: [`src/${layer}/**`],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns: patterns.filter(Boolean) }],
      'no-restricted-properties':
        layer === 'engine'
          ? 'off'
          : ['error', { property: 'bands', message: 'Bands stay inside the engine.' }],
    },
  };
});

export default defineConfig(
  { ignores: ['dist', 'lib', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['src/ui/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
    },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  layerRules,
);
