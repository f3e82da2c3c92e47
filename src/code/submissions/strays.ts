import { exerciseOf } from '../exercises/list.ts';
import type { Marking } from '../judge/marking.ts';

/** An exercise that more of the class than this share handed in was set too, and is no mistake. */
const MOST_STRAY_SHARE = 0.1;

/** Where most of a class did one exercise, work for another one is not counted as right. */
export function withStraysSetAside(markings: readonly Marking[]): Marking[] {
  const counts = new Map<string | null, number>();
  for (const { exercise } of markings) if (exercise) counts.set(exercise, (counts.get(exercise) ?? 0) + 1);
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const usual = exerciseOf([...counts].find(([, count]) => count > total / 2)?.[0]);
  return markings.map((marking) => {
    const own = exerciseOf(marking.exercise);
    const isRare = (counts.get(marking.exercise) ?? 0) <= Math.max(1, total * MOST_STRAY_SHARE);
    if (!usual || !own || own === usual || !isRare) return marking;
    const why = `It is work for "${own.title}", and the class's exercise is "${usual.title}".`;
    if (marking.verdict !== 'right') return { ...marking, score: 0, remarks: [...marking.remarks, why] };
    const methods = Object.fromEntries(
      Object.keys(marking.methods).map((method) => [method, 'not-judged' as const]),
    );
    const words = {
      headline: 'Not judged',
      finding: 'another exercise',
      details: [why],
      message: `Not judged. ${why}`,
    };
    return { ...marking, ...words, verdict: 'not-run', score: 0, methods };
  });
}
