import { Copy, Download } from 'lucide';
import { useState, type ReactNode } from 'react';
import { hasValue } from '../../engine/board.ts';
import { EXPORT_FORMS, type ExportForm } from '../../formats/exportForms.ts';
import { firstLines } from '../../formats/printout.ts';
import { boardOf } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { downloadText } from '../output/download.ts';
import { useCopy } from '../output/useCopy.tsx';
import { PrintButtons } from '../paper/PrintButtons.tsx';
import { useGrid, useGridStore, useSetting } from '../storeContext.ts';
import { PictureExport } from './PictureExport.tsx';
import './dialogs.css';

type FormId = keyof typeof EXPORT_FORMS;

export default function Export(): ReactNode {
  const store = useGridStore();
  const board = useGrid(boardOf);
  const panel = useSetting('panel');
  const [hasBorders] = useState(() => hasValue(board, 2));
  const [formId, setFormId] = useState<FormId>(hasBorders ? 'int' : 'string');
  const { copy, feedback } = useCopy();
  const form: ExportForm = EXPORT_FORMS[formId];
  const printout = form.print(board);
  const lines = firstLines(printout, { lines: 70, width: 500 }).map(
    ({ text, cut }) => `${text}${cut ? '…' : ''}\n`,
  );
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
      {panel === 'check' && <p className="hint">This is the text of your own board.</p>}
      <PictureExport />
      <div className="row">
        <span className="hint">On paper</span>
        <PrintButtons withBoard />
      </div>
    </>
  );
}
