import { Copy, Download } from 'lucide';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Board } from '../../engine/board.ts';
import { writeLink } from '../../formats/link.ts';
import { formatNumber } from '../../formats/words.ts';
import { writeSettings, type Settings } from '../../lessons/settings.ts';
import { packedCellsOf } from '../../store/fragments.ts';
import { boardOf } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { downloadBoard } from '../output/download.ts';
import { useCopy } from '../output/useCopy.tsx';
import { isSingleFile, SINGLE_FILE } from '../singleFile.ts';
import { useGrid, useGridStore, useSettings } from '../storeContext.ts';
import './dialogs.css';

/** Mail programs and course sites cut longer addresses. */
const SAFE_LENGTH = 2000;
/** Browsers themselves give up not far beyond this. */
const LONGEST = 500_000;

function Copyable({
  label,
  action,
  text,
  primary,
}: {
  label: string;
  action: string;
  text: string;
  primary?: boolean;
}): ReactNode {
  const { copy, feedback } = useCopy();
  return (
    <div className="row">
      <input
        type="text"
        readOnly
        className="copyable"
        aria-label={label}
        value={text}
        onFocus={(event) => event.target.select()}
      />
      {feedback}
      <Button
        autoFocus={primary}
        label={action}
        icon={Copy}
        look={primary ? 'primary' : 'outlined'}
        onClick={() => copy(text)}
      />
    </div>
  );
}

function Tick({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}

function Links({ board, packed }: { board: Board; packed?: string }): ReactNode {
  const store = useGridStore();
  const current = useSettings();
  const [settings, setSettings] = useState<Settings>({ ...current, view: 'page' });
  const change = (changes: Partial<Settings>): void => setSettings({ ...settings, ...changes });
  const { link, embedded } = useMemo(() => {
    const here = location.href.split('#')[0];
    const shared =
      settings.panel === 'step'
        ? settings
        : ({ ...settings, panel: 'output', mistake: null, callsAs: 'stack', step: 1 } as const);
    // In a sandboxed iframe only inline scripts run, so the snippet points at the single file.
    const file = isSingleFile ? here : new URL(SINGLE_FILE, here).href;
    return {
      link: `${here}#${writeLink(board, writeSettings(shared), packed)}`,
      embedded: `${file}#${writeLink(board, writeSettings({ ...shared, view: 'embed' }), packed)}`,
    };
  }, [board, packed, settings]);
  const local = location.protocol === 'file:' || /^(?:localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    <>
      {link.length > SAFE_LENGTH && (
        <div className="warning stack">
          <p role="alert">
            This board's link has {formatNumber(link.length)} characters, too long to paste into mail or a
            course page. Send the file instead; it can be dropped on Gridwalk.
          </p>
          <Button
            label="Download the board"
            icon={Download}
            look="outlined"
            onClick={() => downloadBoard(store)}
          />
        </div>
      )}
      {link.length <= LONGEST && (
        <>
          <p>
            The link holds the board, the lesson and its options
            {settings.panel === 'step' && ', and this step'}. Nothing is uploaded.
          </p>
          <Copyable label="Link" action="Copy link" text={link} primary={link.length <= SAFE_LENGTH} />
          {local && (
            <p className="hint">
              This address works only on this computer. For a link that others can open, put Gridwalk on a web
              host.
            </p>
          )}
          <div>
            <Tick
              label="Leave the Java out, while the homework is open"
              checked={!settings.showJava}
              onChange={(out) => change({ showJava: !out })}
            />
            <Tick
              label="Start with the answers hidden"
              checked={!settings.showAnswers}
              onChange={(hidden) => change({ showAnswers: !hidden })}
            />
            <Tick
              label="Start in Present"
              checked={settings.view === 'present'}
              onChange={(present) => change({ view: present ? 'present' : 'page' })}
            />
          </div>
          <h3>Embed in a course page</h3>
          <Copyable
            label="Embed snippet"
            action="Copy snippet"
            text={`<iframe src="${embedded.replaceAll('&', '&amp;')}" title="Gridwalk" width="100%" height="680" allow="clipboard-write"></iframe>`}
          />
        </>
      )}
    </>
  );
}

export default function Share(): ReactNode {
  const board = useGrid(boardOf);
  const [ready, setReady] = useState<{ board: Board; packed?: string } | null>(null);
  useEffect(() => void packedCellsOf(board).then((packed) => setReady({ board, packed })), [board]);
  return ready?.board === board ? <Links {...ready} /> : <progress aria-label="Making the link" />;
}
