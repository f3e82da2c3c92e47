import type { CodeLesson } from '../../../check/code/codeLesson.ts';
import { placeGroups } from './fills.ts';
import { blameGroups, CLASS_NAME, judgeGroupsCode, methodOf } from './judge.ts';
import { observeGroups } from './observe.ts';
import { planGroups, planOwnGroups } from './plan.ts';

export const GROUPS_CODE: CodeLesson = {
  className: CLASS_NAME,
  signs: [
    /\bclass\s+FindGroups?\b/,
    /\w\s+sizeGroup\s*\(\s*(final\s+)?int/,
    /(int|long|Integer)\s+numGroups\s*\(/,
    /(void|String)\s+printGroups\s*\(/,
    /(void|String)\s+printBoard\s*\(/,
    /\bFindGroups?\s*\(\s*(final\s+)?(String|boolean)/,
  ],
  methods: [CLASS_NAME, 'printBoard', 'sizeGroup', 'numGroups', 'printGroups'],
  plan: planGroups,
  planFor: planOwnGroups,
  methodOf,
  judge: judgeGroupsCode,
  blame: blameGroups,
  observe: observeGroups,
  place: placeGroups,
};
