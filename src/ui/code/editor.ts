import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { EditorState, StateEffect, StateField, type Range } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, type DecorationSet } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { MOST_SOURCE_LENGTH } from '../../code/submissions/sniffing.ts';

// CodeMirror, set up for Python.

/** Line numbers, from 1. */
export interface Lighting {
  readonly lit?: number;
  readonly caller?: number;
  readonly notes?: ReadonlyMap<number, string>;
}

const light = StateEffect.define<Lighting>();

function decorationsOf({ lit, caller, notes }: Lighting, { doc }: EditorState): DecorationSet {
  const on = (line: number | undefined, attributes: Record<string, string>): Range<Decoration>[] =>
    line !== undefined && line >= 1 && line <= doc.lines
      ? [Decoration.line({ attributes }).range(doc.line(line).from)]
      : [];
  const errors = [...(notes ?? [])].flatMap(([line, note]) => on(line, { 'data-note': note }));
  return Decoration.set(
    [...on(caller, { class: 'caller' }), ...on(lit, { 'aria-current': 'step' }), ...errors],
    true,
  );
}

const lighting = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (shown, { effects, changes, state }) =>
    effects.reduce(
      (last, effect) => (effect.is(light) ? decorationsOf(effect.value, state) : last),
      shown.map(changes),
    ),
  provide: (field) => EditorView.decorations.from(field),
});

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: 'var(--keyword)' },
  { tag: tags.comment, color: 'var(--muted)' },
  { tag: tags.string, color: 'var(--good)' },
]);

export interface Listeners {
  edited(text: string): void;
  refused(): void;
  dropped(files: File[]): void;
}

/** A state of its own for each text, so that Undo never brings back another exercise's code. */
export const editorState = (doc: string, { edited, refused, dropped }: Listeners): EditorState =>
  EditorState.create({
    doc,
    extensions: [
      lineNumbers(),
      history(),
      pythonLanguage,
      indentUnit.of('    '),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      lighting,
      EditorView.lineWrapping,
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({
        'aria-label': 'Your code',
        'aria-description': 'Escape and then Tab leaves the editor.',
        tabindex: '0',
      }),
      EditorState.transactionFilter.of((change) =>
        change.newDoc.length > MOST_SOURCE_LENGTH ? (queueMicrotask(refused), []) : change,
      ),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && edited(state.doc.toString())),
      EditorView.domEventHandlers({
        drop({ dataTransfer }) {
          if (dataTransfer?.files.length) dropped([...dataTransfer.files]);
          return Boolean(dataTransfer?.files.length);
        },
      }),
    ],
  });

export const createEditor = (parent: HTMLElement): EditorView => new EditorView({ parent });

/** The text stays still while someone is typing in it, and the page itself never scrolls. */
export function lightLines(view: EditorView, lines: Lighting): void {
  view.dispatch({ effects: light.of(lines) });
  const line = lines.lit ?? [...(lines.notes?.keys() ?? [])].at(0);
  if (line === undefined || line > view.state.doc.lines || view.hasFocus) return;
  view.requestMeasure({
    read: () => view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from),
    write({ top, bottom }, { scrollDOM: box }) {
      if (top < box.scrollTop || bottom + 8 > box.scrollTop + box.clientHeight)
        box.scrollTop = top - box.clientHeight / 2;
    },
  });
}
