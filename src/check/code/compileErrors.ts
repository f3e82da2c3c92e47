import type { CompileError } from './result.ts';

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
