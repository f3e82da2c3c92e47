import type { CompileError } from '../recording/submission.ts';

/** By javac's code, which stays the same when its wording changes. The first that fits is used. */
const PLAIN: readonly [code: RegExp, sentence: string][] = [
  [/premature\.eof/, 'The file ends too early: a closing } is missing somewhere above.'],
  [/unclosed\.(str|char)/, 'A quotation mark is opened and never closed.'],
  [/unclosed\.comment/, 'A comment is opened with /* and never closed.'],
  [/illegal\.char/, 'This character is not Java. Curly quotes pasted from a document are a common cause.'],
  [
    /cant\.resolve/,
    'Java does not know this name. Look at its spelling, where it is declared, and the imports.',
  ],
  [/doesnt\.exist/, 'This package is not part of the JDK, nor among your files.'],
  [
    /missing\.ret\.stmt/,
    'There is a way through this method that reaches its end without returning a value.',
  ],
  [/var\.might\.not\.have/, 'This variable can be read before it has been given a value.'],
  [/prob\.found\.req|incomparable/, 'The value here is not of the type that is needed.'],
  [/already\.defined|duplicate\.class/, 'This name is declared twice.'],
  [/cant\.apply/, 'The arguments do not fit the parameters of what is called.'],
  [/non-static/, 'This belongs to an object, but is used in a static method, which has none.'],
  [/unreachable/, 'This statement can never run.'],
  [/else\.without\.if/, 'This else has no if. Look at the braces and semicolons above it.'],
  [
    /ret\.type\.req/,
    'This method has no return type, or is a constructor whose name is not that of its class.',
  ],
  [/unreported\.exception/, 'This can throw an exception that must be caught or declared.'],
  [/array\.req/, 'This is indexed like an array, but is not one.'],
  [/illegal\.start|expected[34]/, 'Java did not expect this here. Often a brace above is missing or extra.'],
];

/** javac's first line, and the name that it could not find. */
export function compilerWords({ message }: CompileError): string {
  const symbol = /^\s*symbol:\s*(.*)/m.exec(message)?.[1];
  return message.split('\n')[0].replaceAll('java.lang.', '') + (symbol ? `: ${symbol}` : '');
}

export function plainSentence({ code, message }: CompileError): string | undefined {
  if (message.startsWith("';' expected")) return 'A semicolon is missing at the end of a statement.';
  if (/^'[)\]([]'.* expected/.test(message)) return 'A bracket is missing, or something is extra before it.';
  return PLAIN.find(([pattern]) => pattern.test(code))?.[1];
}

/** What later releases of Java added, which an older compiler takes for a mistake. */
const NEWER: readonly [release: number, what: string, pattern: RegExp][] = [
  [25, 'a compact source file or the class IO', /^\s*void main\s*\(|\bIO\.(?:print|readln)/],
  [22, 'an unnamed variable', /\w _ ?[:=)]/],
  [21, 'a method that lists gained', /\.(?:(?:get|add|remove)(?:First|Last)|reversed)\(|Math\.clamp/],
  [21, 'a pattern in a switch', /\bcase [A-Z]\w*(?: \w+|\(.*\)) (?:when |->)/],
  [17, 'a random number between two bounds', /\.nextInt\([^(),]+,/],
  [17, 'a sealed type', /\bsealed (?:class|interface)/],
  [16, 'a record', /\brecord \w+(?:<.*>)? ?\(/],
  [16, 'a pattern after instanceof', /\binstanceof [\w.<>]+ [a-z]\w*/],
  [16, 'Stream.toList', /(?<!Collectors)\.toList\(\)/],
  [15, 'a text block or String.formatted', /"""|\.formatted\(/],
  [14, 'a switch with arrows', /\b(?:case\b.*|default) ->|(?:=|return) switch\b/],
];

/** A sentence, if the first error is at a line that needs a newer JDK than the one that compiled it. */
export function needsNewerJdk(
  source: readonly string[],
  { line }: CompileError,
  release: number,
): string | undefined {
  const lines = source.slice(line, line + 2);
  const [needed, what] =
    NEWER.find(([since, , pattern]) => since > release && lines.some((text) => pattern.test(text))) ?? [];
  return needed ? `It uses ${what}, which needs JDK ${needed} or newer. This was JDK ${release}.` : undefined;
}
