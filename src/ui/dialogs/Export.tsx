import { Copy, Download, Image } from 'lucide';
import { useState, type ReactNode } from 'react';
import { runJob } from '../../state/jobs.ts';
import { boardOf, showError } from '../../state/store.ts';
import { EXPORT_FORMS, type ExportForm } from '../../text/exportForms.ts';
import { messageOf } from '../../text/words.ts';
import { Button } from '../controls/Button.tsx';
import { lessonViewOf } from '../lessons/lessons.ts';
import { downloadBlob, downloadText } from '../output/download.ts';
import { firstLines } from '../output/parts.ts';
import { useCopy } from '../output/useCopy.tsx';
import { useGrid, useGridStore, useSetting } from '../storeContext.ts';
import { drawingSlide, pngOf, svgOf } from './slidePicture.tsx';
import './dialogs.css';

type FormId = keyof typeof EXPORT_FORMS;

export default function Export(): ReactNode {
  const store = useGridStore();
  const board = useGrid(boardOf);
  const panel = useSetting('panel');
  const { scene } = useGrid(lessonViewOf);
  const [hasBorders] = useState(() => board.bands.some((band) => band.includes(2)));
  const [formId, setFormId] = useState<FormId>(hasBorders ? 'int' : 'string');
  const { copy, feedback } = useCopy();
  const form: ExportForm = EXPORT_FORMS[formId];
  const printout = form.print(board);
  const lines = firstLines(printout, { lines: 70, width: 500 }).map(
    ({ text, cut }) => `${text}${cut ? '…' : ''}\n`,
  );
  const downloadPicture = (name: string, encode: typeof pngOf): unknown =>
    runJob(store, {
      label: `Drawing ${name}`,
      work: drawingSlide(scene),
      done: (slide) =>
        encode(slide).then(
          (blob) => downloadBlob(name, blob),
          (error) => showError(store, messageOf(error)),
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
