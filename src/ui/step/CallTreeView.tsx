import { useId, useLayoutEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { counted } from '../../formats/words.ts';
import { nearbyTree, outermostCall, wholeTree } from '../../run/callTree.ts';
import { callName, type Moment } from '../../run/moment.ts';
import { stepFromEvent } from '../../run/replay.ts';
import { focusPanel } from '../keys.ts';
import { useActions } from '../storeContext.ts';
import { keepInView } from './keepInView.ts';
import { layOutTree, LEAF_RADIUS, leafText, LEVEL, type PlacedNode, type TreeLayout } from './treeLayout.ts';
import { useLighting } from './useLighting.ts';

/** The nodes that have been called by now, of the latest outermost call. */
function useTree(moment: Moment): TreeLayout | undefined {
  const { replay, index } = moment;
  const outermost = useMemo(() => outermostCall(moment), [moment]);
  const whole = useMemo(() => {
    const calls = outermost === undefined ? undefined : wholeTree(replay, outermost);
    return calls && layOutTree(replay, calls);
  }, [replay, outermost]);
  const layout = useMemo(
    () => whole ?? (outermost === undefined ? undefined : layOutTree(replay, nearbyTree(moment, outermost))),
    [whole, replay, moment, outermost],
  );
  return layout && { ...layout, nodes: layout.nodes.filter(({ data }) => data.call < replay.steps[index]) };
}

const waitingTwin = (node: PlacedNode): PlacedNode | undefined =>
  node.data.leaf ? undefined : node.parent?.ancestors().find(({ data }) => data.label === node.data.label);

function Links({
  nodes,
  isRunning,
}: {
  nodes: readonly PlacedNode[];
  isRunning(node: PlacedNode): boolean;
}): ReactNode {
  const path = (running: boolean): string =>
    nodes
      .map((node) =>
        node.parent && isRunning(node) === running
          ? `M${node.parent.x} ${node.parent.y}L${node.x} ${node.y}`
          : '',
      )
      .join('');
  const loops = nodes.map((node) => {
    const twin = waitingTwin(node);
    const side = twin && Math.max(node.x, twin.x) + 6;
    return twin ? `M${node.x} ${node.y}C${side} ${node.y} ${side} ${twin.y} ${twin.x} ${twin.y}` : '';
  });
  return (
    <g aria-hidden>
      <path d={path(false)} />
      <path d={path(true)} className="running" />
      <path d={loops.join('')} className="loop" />
    </g>
  );
}

function Face({ node: { data }, returned }: { node: PlacedNode; returned: boolean }): ReactNode {
  const { leaf, width, label, value, cut } = data;
  return (
    <>
      {leaf ? (
        <circle r={LEAF_RADIUS} />
      ) : (
        <rect x={-width / 2} y={-0.75} width={width} height={1.5} rx={0.75} />
      )}
      <text y={0.35}>
        {leaf ? leafText(value) : label}
        {!leaf && returned && value && <tspan className="value">={value}</tspan>}
      </text>
      {cut && <text y={1.5}>…</text>}
    </>
  );
}

export function CallTreeView({ moment }: { moment: Moment }): ReactNode {
  const actions = useActions();
  const lighting = useLighting();
  const id = useId();
  const box = useRef<HTMLElement>(null);
  const layout = useTree(moment);
  const { replay, index, calls } = moment;
  // Where the keyboard is, until the next step.
  const [browsed, setBrowsed] = useState<{ moment: Moment; call: number } | null>(null);
  const nodes = layout?.nodes ?? [];
  const wanted = browsed?.moment === moment ? browsed.call : calls[0];
  const active = nodes.find(({ data }) => data.call === wanted) ?? nodes.at(0);
  useLayoutEffect(() => keepInView(box.current, box.current?.querySelector('[aria-selected=true]')));

  const running = new Set(calls.slice(0, nodes.length));
  const hasReturned = ({ data }: PlacedNode): boolean =>
    data.value !== undefined && replay.endOf[data.call] <= replay.steps[index] + 1;
  const goTo = ({ data }: PlacedNode): void => actions.goToStep(stepFromEvent(replay, data.call));

  function onKeyDown(event: KeyboardEvent): void {
    if (!active || event.altKey) return;
    const place = nodes.indexOf(active);
    const moves: Partial<Record<string, PlacedNode | null>> = {
      ArrowLeft: nodes[place - 1],
      ArrowRight: nodes[place + 1],
      ArrowUp: active.parent,
      ArrowDown:
        nodes.find((node) => node.parent === active && !node.data.leaf) ??
        nodes.find((node) => node.parent === active),
    };
    if (event.key === 'Enter' || event.key === ' ') goTo(active);
    else if (event.key in moves) {
      const {
        call,
        event: { cell },
      } = (moves[event.key] ?? active).data;
      setBrowsed({ moment, call });
      actions.pointAt(cell ?? null);
    } else return;
    event.preventDefault();
  }

  return (
    <figure ref={box} aria-label="Call tree" className="memory call-tree">
      {!layout && <p className="hint">The tree starts with the first call.</p>}
      {layout && layout.above > 0 && <p className="hint above">{counted(layout.above, 'more call')} above</p>}
      {layout && (
        <svg
          role="listbox"
          aria-label="Calls, in order"
          aria-orientation="horizontal"
          aria-activedescendant={active && `${id}-${active.data.call}`}
          tabIndex={0}
          viewBox={`${layout.left} ${-LEVEL / 2} ${layout.width} ${layout.height}`}
          style={{ width: `${layout.width}em`, height: `${layout.height}em` }}
          onKeyDown={onKeyDown}
          onBlur={() => actions.pointAt(null)}
        >
          <Links nodes={nodes} isRunning={({ data }) => running.has(data.call)} />
          {nodes.map((node) => {
            const { call, event, value, leaf } = node.data;
            const state = call === calls[0] ? 'current' : running.has(call) ? 'running' : 'finished';
            return (
              <g
                key={call}
                id={`${id}-${call}`}
                role="option"
                aria-selected={node === active}
                aria-label={`${callName(event)} ${hasReturned(node) ? `returns ${value}` : state === 'current' ? 'is running' : 'is waiting'}`}
                className={`node ${state}${leaf ? ' leaf' : ''}${waitingTwin(node) ? ' repeated' : ''}`}
                transform={`translate(${node.x} ${node.y})`}
                onClick={() => {
                  goTo(node);
                  // So that the arrow keys go on stepping.
                  focusPanel();
                }}
                {...lighting(event.cell)}
              >
                <Face node={node} returned={hasReturned(node)} />
              </g>
            );
          })}
        </svg>
      )}
    </figure>
  );
}
