import type { CodeVerdict, MethodVerdict } from '../../../code/judge/marking.ts';

export const METHOD_WORDS: Record<MethodVerdict, string> = {
  right: 'Right',
  wrong: 'Wrong',
  missing: 'Missing',
  'not-judged': 'Not judged',
};

export const VERDICT_WORDS: Record<CodeVerdict, string> = {
  right: 'Right',
  wrong: 'Wrong',
  'no-compile': 'Does not compile',
  'not-run': 'Not judged',
};

export const METHOD_SIGNS: Record<MethodVerdict, string> = {
  right: '✓',
  wrong: '✗',
  missing: '–',
  'not-judged': '?',
};
