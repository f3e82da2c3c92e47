import type { Moment } from './moment.ts';
import type { Replay } from './replay.ts';

/** A call in the tree. `call` is the index of its event. */
export interface CallNode {
  readonly call: number;
  readonly children: CallNode[];
  /** It made calls that the tree leaves out. */
  cut?: boolean;
}

export interface CallTree {
  readonly root: CallNode;
  /** How many callers the root has. */
  readonly above: number;
}

/** A call with no more events than this is drawn whole: about 600 nodes. */
const MOST_EVENTS = 3000;
const MOST_NODES = 300;
const LEVELS_ABOVE = 16;

/** The calls that a call makes, before the event `until`. */
export function callsMadeBy({ run, endOf }: Replay, call: number, until = Infinity): number[] {
  const made = [];
  for (let index = call + 1; index < Math.min(endOf[call], until); index++) {
    if (run.events.kindAt(index) !== 'call') continue;
    made.push(index);
    index = endOf[index];
  }
  return made;
}

/** The outermost call that is running, or else the latest one that has returned. */
export function outermostCall({ replay, index, calls }: Moment): number | undefined {
  if (calls.length > 0) return calls[calls.length - 1];
  for (let event = replay.steps[index]; event >= 0; event--)
    if (replay.run.events.kindAt(event) === 'return') return replay.callOf[event];
}

function grow(
  replay: Replay,
  call: number,
  until: number,
  opens: (call: number, nodes: number) => boolean,
): CallNode {
  const nodes: CallNode[] = [{ call, children: [] }];
  // Level by level, so that what is left out is the deepest.
  for (const node of nodes) {
    const made = callsMadeBy(replay, node.call, until);
    if (opens(node.call, nodes.length))
      node.children.push(...made.map((child) => ({ call: child, children: [] })));
    else node.cut = made.length > 0;
    nodes.push(...node.children);
  }
  return nodes[0];
}

/** All that a call will ever call, so that no node has to move as the tree grows. Undefined if that is too much. */
export const wholeTree = (replay: Replay, call: number): CallTree | undefined =>
  replay.endOf[call] - call > MOST_EVENTS
    ? undefined
    : { root: grow(replay, call, Infinity, () => true), above: 0 };

/** The part of a large tree that is near the running call, as it stands at this step. */
export function nearbyTree({ replay, index, calls }: Moment, outermost: number): CallTree {
  const path = calls.slice(0, LEVELS_ABOVE);
  const opens = (call: number, nodes: number): boolean => nodes < MOST_NODES || path.includes(call);
  return {
    root: grow(replay, path.at(-1) ?? outermost, replay.steps[index], opens),
    above: calls.length - path.length,
  };
}
