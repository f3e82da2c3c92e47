import type { ReactNode } from 'react';
import { parse } from 'sugar-high/core';
import * as javaSyntax from 'sugar-high/lang/java';

/** Each line of some Java, with its keywords and comments marked. */
export const javaTokens = (lines: readonly string[]): ReactNode[] =>
  parse(lines.join('\n'), javaSyntax).lines.map(({ tokens }) =>
    tokens.map(({ type, value }, index) =>
      type === 'keyword' || type === 'comment' || javaSyntax.typeKeywords.has(value) ? (
        <span key={index} className={type === 'comment' ? type : 'keyword'}>
          {value}
        </span>
      ) : (
        value
      ),
    ),
  );
