import { hierarchy, tree, type HierarchyPointNode } from 'd3-hierarchy';
import type { CallNode, CallTree } from '../../run/callTree.ts';
import type { EventOf } from '../../run/events.ts';
import { callEvent } from '../../run/moment.ts';
import { OUTERMOST, type Replay } from '../../run/replay.ts';

/** Sizes are in ems of the tree's text. */
export const LEVEL = 2.15;
export const LEAF_RADIUS = 0.62;
const CHARACTER = 0.6;
const GAP = 0.9;

export interface TreeNode {
  readonly call: number;
  readonly event: EventOf<'call'>;
  readonly label: string;
  /** What it returns in the end, if it does. */
  readonly value?: string;
  /** It returns without doing anything else. */
  readonly leaf: boolean;
  readonly width: number;
  readonly cut?: boolean;
}

export type PlacedNode = HierarchyPointNode<TreeNode>;

export interface TreeLayout {
  /** In the order of their calls. */
  readonly nodes: readonly PlacedNode[];
  readonly left: number;
  readonly width: number;
  readonly height: number;
  readonly above: number;
}

/** A leaf has room for two characters. */
export const leafText = (value = ''): string => ({ true: 'T', false: 'F' })[value] ?? value;

function describe(replay: Replay, { call, children, cut }: CallNode): TreeNode & { children: TreeNode[] } {
  const event = callEvent(replay, call);
  const end = replay.run.events.ofKindAt('return', replay.endOf[call]);
  const value = end && String(end.value ?? '');
  const caller = replay.callOf[call];
  const place = event.cell && `${event.cell.col},${event.cell.row}`;
  // A student's tree mixes methods, so a node is named wherever the method changes.
  const named =
    replay.run.files && (caller === OUTERMOST || callEvent(replay, caller).method !== event.method);
  const label = named && place ? `${event.method} ${place}` : (place ?? event.method);
  const leaf =
    value !== undefined &&
    replay.endOf[call] - call <= 2 &&
    !(named && caller === OUTERMOST) &&
    leafText(value).length <= 2;
  // Room for the value is kept from the start, so that nothing moves when it comes.
  const width = leaf ? 2 * LEAF_RADIUS : CHARACTER * (label.length + (value ? value.length + 1 : 0)) + 1;
  return {
    call,
    event,
    label,
    value,
    leaf,
    width,
    cut,
    children: children.map((child) => describe(replay, child)),
  };
}

export function layOutTree(replay: Replay, { root, above }: CallTree): TreeLayout {
  const placed = tree<TreeNode>()
    .nodeSize([1, LEVEL])
    .separation((a, b) => (a.data.width + b.data.width) / 2 + GAP)(
    hierarchy<TreeNode>(describe(replay, root)),
  );
  const nodes = placed.descendants().sort((a, b) => a.data.call - b.data.call);
  const left = Math.min(...nodes.map(({ x, data }) => x - data.width / 2)) - 4;
  const right = Math.max(...nodes.map(({ x, data }) => x + data.width / 2)) + 4;
  return { nodes, left, width: right - left, height: (placed.height + 1) * LEVEL, above };
}
