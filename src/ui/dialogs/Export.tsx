import { Copy, Download, Image } from 'lucide';
import { useState, type ReactNode } from 'react';
import { hasValue } from '../../engine/board.ts';
import { EXPORT_FORMS, type ExportForm } from '../../formats/exportForms.ts';
import { firstLines } from '../../formats/printout.ts';
import { messageOf } from '../../formats/words.ts';
import { boardOf } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { lessonViewOf } from '../lessons/views.ts';
import { downloadBlob, downloadText } from '../output/download.ts';
import { useCopy } from '../output/useCopy.tsx';
import { useGrid, useGridStore, useSetting } from '../storeContext.ts';
import { drawPicture, pngOf, svgOf } from './exportPicture.tsx';
import './dialogs.css';

type FormId = keyof typeof EXPORT_FORMS;

export default function Export(): ReactNode {
  const store = useGridStore();
  const { actions } = store;
  const board = useGrid(boardOf);
  const panel = useSetting('panel');
  const { scene } = useGrid(lessonViewOf);
  const [hasBorders] = useState(() => hasValue(board, 2));
  const [formId, setFormId] = useState<FormId>(hasBorders ? 'int' : 'string');
  const { copy, feedback } = useCopy();
  const form: ExportForm = EXPORT_FORMS[formId];
  const printout = form.print(board);
  const lines = firstLines(printout, { lines: 70, width: 500 }).map(
    ({ text, cut }) => `${text}${cut ? '…' : ''}\n`,
  );
  const downloadPicture = (name: string, encode: typeof pngOf): unknown =>
    store.jobs.inSlices(drawPicture(scene), {
      label: `Drawing ${name}`,
      done: (picture) =>
        encode(picture).then(
          (blob) => downloadBlob(name, blob),
          (error) => actions.showError(messageOf(error)),
        ),
    });
  return (
    <>
      <div className="row">
        <label className="field">
          <span>As text</span>
          <select data-first value={formId} onChange={(event) => setFormId(event.target.value as FormId)}>
            {Object.entries(EXPORT_FORMS).map(([id, { label }]) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        </label>
        {feedback}
        <Button
          label="Download"
          icon={Download}
          look="outlined"
          onClick={() => downloadText(store, form.fileName, [printout])}
        />
        <Button label="Copy text" icon={Copy} look="primary" onClick={() => copy([printout])} />
      </div>
      <pre className="code export-text" role="region" aria-label="Exported text" tabIndex={0}>
        {lines.join('')}
        {lines.length < printout.lineCount && '…'}
      </pre>
      {hasBorders && !form.holdsBorders && (
        <p role="alert" className="warning">
          This form cannot hold a 2: border cells come out as empty ones.
        </p>
      )}
      <div className="field">
        <span>As a picture for slides</span>
        <Button
          label="PNG"
          icon={Image}
          look="outlined"
          onClick={() => downloadPicture('board.png', pngOf)}
        />
        <Button
          label="SVG"
          icon={Image}
          look="outlined"
          onClick={() => downloadPicture('board.svg', svgOf)}
        />
      </div>
      {panel !== 'output' && (
        <p className="hint">This exports your own board, as the Output panel shows it.</p>
      )}
    </>
  );
}
