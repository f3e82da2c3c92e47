import type { EditorView } from '@codemirror/view';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { TOO_MUCH_SOURCE } from '../../code/submissions/sniffing.ts';
import { useActions } from '../storeContext.ts';
import { createEditor, editorState, lightLines, type Lighting } from './editor.ts';

export default function PythonEditor({ text, lit, caller, notes }: { text: string } & Lighting): ReactNode {
  const actions = useActions();
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const typed = useRef<string>(null);
  useLayoutEffect(() => {
    const view = box.current && createEditor(box.current);
    [editor.current, typed.current] = [view, null];
    return () => view?.destroy();
  }, []);
  useLayoutEffect(() => {
    if (text === typed.current) return;
    typed.current = text;
    editor.current?.setState(
      editorState(text, {
        edited: (next) => actions.editPython((typed.current = next)),
        refused: () => actions.showError(TOO_MUCH_SOURCE),
        dropped: (files) => void actions.takeFiles(files),
      }),
    );
  }, [actions, text]);
  useEffect(
    () => void (editor.current && lightLines(editor.current, { lit, caller, notes })),
    [lit, caller, notes, text],
  );
  return <div ref={box} className="editor" />;
}
