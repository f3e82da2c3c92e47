import { onBoard, type Position, type Size } from '../../engine/geometry.ts';
import type { RunEvent, Value, Variables } from '../../run/events.ts';
import type { Placement } from '../exercises/exercise.ts';
import {
  argsText,
  isAccess,
  isTypeName,
  seenText,
  type Call,
  type Decision,
  type Seen,
  type Trace,
  type TraceEvent,
} from '../recording/trace.ts';

// Turns a trace into the events and steps that the timeline, the stack and the board show.

export const stepAt = (line: number, note: string, cell?: Position): RunEvent => ({
  kind: 'step',
  line,
  note,
  ...(cell && { cell }),
});

const valueOf = (seen: Seen): Value => (typeof seen === 'object' ? seenText(seen) : seen);

function decisionText({ part, value, operands = [] }: Decision): string {
  const values = [...new Set(operands.map(([text, seen]) => `${text} is ${seenText(seen)}`))];
  return `\`${part}\` is ${value}${values.length > 0 ? ` (${values.slice(0, 4).join(', ')})` : ''}.`;
}

const isMark = (value: Seen): boolean => ![false, 0, null, "'\0'"].includes(value as string);

export class Steps {
  readonly events: RunEvent[] = [];
  readonly #placement: Placement;
  readonly #board: Size;
  readonly #trace: Trace;
  #changesRead = 0;
  readonly #variables = new Map<Call | undefined, Variables>();
  /** The code's names for its arrays other than the board, by their numbers. */
  readonly #arrays = new Map<number, string>();
  /** The latest step, and the call that it is in. */
  #last?: { readonly index: number; readonly within?: Call };

  constructor(trace: Trace, placement: Placement, board: Size) {
    [this.#trace, this.#placement, this.#board] = [trace, placement, board];
  }

  /** The index of the latest step among the events. */
  get lastStep(): number {
    return this.#last?.index ?? 0;
  }

  #step(line: number, note: string, within: Call | undefined, cell?: Position): void {
    this.#last = { index: this.events.length, within };
    this.events.push(stepAt(line, note, cell));
  }

  #setVariables(within: Call | undefined, line: number, changed: Variables): void {
    const values = { ...this.#variables.get(within), ...changed };
    this.#variables.set(within, values);
    this.events.push({ kind: 'variables', line, values });
  }

  /** A decision is told with the step before it, if that is in the same call. The last that held is the one that matters. */
  #decide(event: Decision): void {
    const step = this.#last?.within === event.within ? this.events[this.lastStep] : undefined;
    if (
      step?.kind !== 'step' ||
      event.part === undefined ||
      (step.why && !event.value && /` is true/i.test(step.why))
    )
      return;
    this.events[this.lastStep] = { ...step, why: decisionText(event) };
  }

  #mark(event: TraceEvent, cell: Position | undefined): void {
    const { line } = event;
    if (
      event.kind === 'grid' &&
      event.grid > 0 &&
      event.name &&
      /bool|list/i.test(event.type) &&
      !this.#arrays.has(event.grid)
    ) {
      this.#arrays.set(event.grid, event.name);
      this.events.push({ kind: 'mark', line, holder: event.name });
    }
    const holder =
      event.kind === 'write' ? this.#arrays.get(event.grid) : 'into' in event ? event.into : undefined;
    const isOn = event.kind === 'write' ? isMark(event.value) : event.kind === 'add';
    if (holder && cell && onBoard(this.#board, cell))
      this.events.push({ kind: 'mark', line, holder, cell, isOn });
  }

  add(event: TraceEvent): void {
    const { line, within } = event;
    const { events } = this;
    for (const { changes } = this.#trace; changes[this.#changesRead]?.index <= event.index;) {
      const change = changes[this.#changesRead++];
      if (change.within === within && !isTypeName(change.value))
        this.#setVariables(within, change.line, { [change.name]: valueOf(change.value) });
    }
    const asked = this.#placement.cellOf(event);
    const wraps = asked && isAccess(event) && event.value !== null && Math.min(event.outer, event.inner) < 0;
    const { rows, cols } = this.#board;
    const cell = wraps ? { col: (asked.col + cols) % cols, row: (asked.row + rows) % rows } : asked;
    const effects = this.#placement.effectsOf(event);
    this.#mark(event, cell);
    switch (event.kind) {
      case 'call': {
        events.push({
          kind: 'call',
          line,
          method: event.method,
          args: argsText(event),
          ...(cell && { cell }),
        });
        const given = (event.parameters ?? []).flatMap((name, index) =>
          isTypeName(event.args[index]) ? [] : [[name, valueOf(event.args[index])]],
        );
        this.#setVariables(event, event.heading, Object.fromEntries(given));
        this.#step(event.heading, 'call', event);
        events.push(...effects);
        return;
      }
      case 'return':
      case 'unwind': {
        const seen = event.kind === 'return' ? event.value : null;
        const step = events[this.lastStep];
        // A call that does nothing but return is one step.
        if (step?.kind !== 'step' || step.note !== 'call' || this.lastStep !== events.length - 1)
          this.#step(line, 'return', within);
        events.push({
          kind: 'return',
          line,
          ...(seen !== null && !isTypeName(seen) && { value: valueOf(seen) }),
        });
        return;
      }
      case 'print':
        events.push({ kind: 'print', line, text: event.text });
        return this.#step(line, 'print', within);
      case 'if':
        return this.#decide(event);
      default: {
        const isShown = wraps || this.#placement.shows(event);
        if (isShown && cell && event.kind === 'read')
          events.push({ kind: 'read', line, cell, value: seenText(event.value), ...(wraps && { asked }) });
        events.push(...effects);
        if (isShown) this.#step(line, event.kind === 'read' ? 'read' : 'write', within, cell);
      }
    }
  }
}
