/** Remembers the result for each argument until that is garbage-collected. The argument must never change. */
export function memoByIdentity<Key extends object, Result>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Result;
  };
}

/** Remembers the result for the latest arguments only. */
export function memoLatest<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let latest: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!latest || latest.args.some((arg, index) => arg !== args[index])) {
      latest = { args, result: compute(...args) };
    }
    return latest.result;
  };
}
