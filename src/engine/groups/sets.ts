// Union-find in which a parent is never larger than its child, so a set's root is its first member.

export function singleSets(count: number): Int32Array {
  const parents = new Int32Array(count);
  for (let member = 0; member < count; member++) parents[member] = member;
  return parents;
}

/** Rem's algorithm: climbs both paths at once and splices them together as it goes. */
export function unite(parents: Int32Array, first: number, second: number): void {
  let a = first;
  let b = second;
  for (;;) {
    const aboveA = parents[a];
    const aboveB = parents[b];
    if (aboveA === aboveB) return;
    if (aboveA < aboveB) {
      parents[b] = aboveA;
      if (aboveB === b) return;
      b = aboveB;
    } else {
      parents[a] = aboveB;
      if (aboveA === a) return;
      a = aboveA;
    }
  }
}

/** Replaces each parent by its set's number, counted from 0 in order of roots. Returns how many sets. */
export function numberSets(parents: Int32Array): number {
  let count = 0;
  for (let member = 0; member < parents.length; member++) {
    const parent = parents[member];
    // Without a branch, which on random boards would be guessed wrong half the time.
    parents[member] = count;
    parents[member] = parents[parent];
    count += Number(parent === member);
  }
  return count;
}

/** The first index below `length` that passes a test which, once true, stays true; else `length`. */
export function firstWhere(length: number, passes: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
