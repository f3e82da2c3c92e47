import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ASSIGNMENTS } from './lessons/assignments.ts';
import { LESSONS } from './lessons/lessons.ts';

const files = readdirSync('src', { recursive: true })
  .map((name) => join('src', name))
  .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|testing/.test(file));

const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.map(({ fileName }) => join(dirname(file), fileName))
    .filter((imported) => files.includes(imported));

test('no file imports itself by any route, not even for a type', () => {
  const done = new Set();
  const cycles = [];
  function visit(file, route) {
    if (route.includes(file)) return cycles.push([...route.slice(route.indexOf(file)), file].join(' → '));
    if (done.has(file)) return;
    for (const imported of importsOf(file)) visit(imported, [...route, file]);
    done.add(file);
  }
  for (const file of files) visit(file, []);
  expect(cycles).toEqual([]);
  expect(importsOf(join('src', 'main.tsx'))).toContain(join('src', 'ui', 'App.tsx'));
});

test("only a lesson's own folders and the two lists name it", () => {
  const ids = LESSONS.map(({ id }) => id).join('|');
  const naming = new RegExp(
    `[=!]== '(${ids})'|(lesson:|case) '(${ids})'|from '(?!.*engine)[./\\w]*/(${ids})/`,
  );
  // The engine's functions, the library's classes and the exercises are the assignments' own, by name.
  const shared = files.filter(
    (file) =>
      !new RegExp(`engine|library|code.(exercises|recording.version1)|lessons.(${ids})\\b`).test(file),
  );
  expect(shared.filter((file) => naming.test(readFileSync(file, 'utf8')))).toEqual([
    join('src', 'lessons', 'assignments.ts'),
    join('src', 'lessons', 'lessons.ts'),
  ]);
});

test.each(LESSONS)('$title has its views, and the algorithms that it lists', ({ id, algorithms }) => {
  expect(['views.ts', 'stepping.tsx'].filter((name) => !existsSync(`src/ui/lessons/${id}/${name}`))).toEqual(
    [],
  );
  expect(Object.keys(ASSIGNMENTS[id].algorithms)).toEqual(algorithms);
  const mistakeIds = ASSIGNMENTS[id].mistakes.map((mistake) => mistake.id);
  expect([...new Set(mistakeIds)]).toEqual(mistakeIds);
});
