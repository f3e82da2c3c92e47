import { Download } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import type { Board } from '../../engine/board.ts';
import { writeLecture } from '../../formats/lecture.ts';
import { writeLink } from '../../formats/link.ts';
import { counted, formatNumber } from '../../formats/words.ts';
import { DEFAULT_SETTINGS, writeSettings, type Settings } from '../../lessons/settings.ts';
import { withoutLink } from '../../saving/address.ts';
import { askedOf, codeRunOf, openedOf, pythonOf } from '../../store/code.ts';
import { codeInLink, packedCellsOf } from '../../store/fragments.ts';
import { lectureLinkOf, type OpenLecture } from '../../store/lecture.ts';
import { boardOf } from '../../store/state.ts';
import type { Store } from '../../store/store.ts';
import { Button } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { Tick } from '../controls/Tick.tsx';
import { downloadBlob, downloadBoard } from '../output/download.ts';
import { isSingleFile, SINGLE_FILE } from '../singleFile.ts';
import { useGrid, useGridStore, useSettings } from '../storeContext.ts';
import { Copyable, OnlyHere } from './Copyable.tsx';
import './dialogs.css';

/** Mail programs and course sites cut longer addresses. */
const SAFE_LENGTH = 2000;
/** Browsers themselves give up not far beyond this. */
const LONGEST = 500_000;

/** A board or a lecture, ready to be put in links. */
interface Shared {
  readonly noun: 'board' | 'lecture';
  readonly holds: string;
  fragment(settings: Settings): string;
  download(settings: Settings): void;
}

function Links({ shared: { noun, holds, fragment, download } }: { shared: Shared }): ReactNode {
  const asked = useGrid((state) => codeRunOf(state)?.asksAt);
  const current = { ...useSettings(), ...(asked && { asked }) };
  const [settings, setSettings] = useState<Settings>({ ...current, view: 'page' });
  const change = (changes: Partial<Settings>): void => setSettings({ ...settings, ...changes });
  const here = withoutLink();
  const link = `${here}#${fragment(settings)}`;
  // In a sandboxed iframe only inline scripts run, so the snippet points at the single file.
  // Python is only on the whole site.
  const embedded = `${isSingleFile || (settings.panel === 'code' && settings.language === 'python') ? here : new URL(SINGLE_FILE, here).href}#${fragment({ ...settings, view: 'embed' })}`;
  const downloadButton = (
    <Button
      label={`Download the ${noun}`}
      icon={Download}
      look="outlined"
      onClick={() => download(settings)}
    />
  );
  return (
    <>
      {link.length > SAFE_LENGTH && (
        <div className="warning stack">
          <p role="alert">
            This {noun}'s link has {formatNumber(link.length)} characters, too long to paste into mail or a
            course page. Send the file instead; it can be dropped on Gridwalk.
          </p>
          {downloadButton}
        </div>
      )}
      {link.length <= LONGEST && (
        <>
          <p>The link holds {holds}. Nothing is uploaded.</p>
          <Copyable label="Link" action="Copy link" text={link} primary={link.length <= SAFE_LENGTH} />
          <OnlyHere />
          <div>
            <Tick
              label="Leave the code out, while the homework is open"
              checked={!settings.showJava}
              onChange={(out) => change({ showJava: !out })}
            />
            {noun === 'board' && (
              <Tick
                label="Start with the answers hidden"
                checked={!settings.showAnswers}
                onChange={(hidden) => change({ showAnswers: !hidden })}
              />
            )}
            <Tick
              label="Start in Present"
              checked={settings.view === 'present'}
              onChange={(present) => change({ view: present ? 'present' : 'page' })}
            />
          </div>
          {noun === 'lecture' && link.length <= SAFE_LENGTH && <div>{downloadButton}</div>}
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

const NOT_STEPPING = {
  panel: 'output',
  language: 'python',
  exercise: null,
  mistake: null,
  callsAs: 'stack',
  step: 1,
} as const;

async function shareBoard(store: Store, board: Board): Promise<Shared> {
  const state = store.getState();
  const [stepping, inCode] = [state.panel === 'step', state.panel === 'code'];
  const python = inCode && state.language === 'python' && !openedOf(state) ? pythonOf(state) : undefined;
  const [packed, withCode, without] = await Promise.all([
    packedCellsOf(board),
    codeInLink(askedOf(state), python),
    codeInLink(askedOf(state)),
  ]);
  return {
    noun: 'board',
    holds: inCode
      ? `the board${python ? ', the exercise, your Python and this step' : ' and the exercise'}`
      : `the board, the lesson and its options${stepping ? ', and this step' : ''}`,
    fragment(settings) {
      const link = writeLink(
        board,
        writeSettings(stepping || inCode ? settings : { ...settings, ...NOT_STEPPING }),
        packed,
      );
      return link + (inCode ? (settings.showJava ? withCode : without) : '');
    },
    download: () => downloadBoard(store),
  };
}

async function shareLecture(lecture: OpenLecture): Promise<Shared> {
  const slides = await lectureLinkOf(lecture);
  const withoutJava = { ...lecture, java: false } as const;
  const name = lecture.title.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'lecture';
  return {
    noun: 'lecture',
    holds: `the whole lecture, ${counted(lecture.slides.length, 'slide')}`,
    fragment: ({ view, showJava }) =>
      [writeSettings({ ...DEFAULT_SETTINGS, view, showJava }), slides].filter(Boolean).join('&'),
    download: ({ showJava }) =>
      downloadBlob(
        `${name}.json`,
        new Blob([writeLecture(showJava ? lecture : withoutJava, 2)], { type: 'application/json' }),
      ),
  };
}

const WHAT = [
  { value: 'lecture', label: 'The lecture' },
  { value: 'board', label: 'This board alone' },
] as const;

export default function Share(): ReactNode {
  const store = useGridStore();
  const lecture = useGrid((state) => state.lecture);
  // In My code, the board that is being watched is the one that is meant.
  const board = useGrid((state) => (openedOf(state) ? null : codeRunOf(state)?.board) ?? boardOf(state));
  const [what, setWhat] = useState<Shared['noun']>('lecture');
  const subject = (what === 'lecture' && lecture) || board;
  const [ready, setReady] = useState<{ subject: object; shared: Shared } | null>(null);
  useEffect(() => {
    let wanted = true;
    const making = 'slides' in subject ? shareLecture(subject) : shareBoard(store, subject);
    void making.then((shared) => wanted && setReady({ subject, shared }));
    return () => void (wanted = false);
  }, [store, subject]);
  return (
    <>
      {lecture && (
        <Choice label="What to share" options={WHAT} value={what} onChange={(noun) => setWhat(noun)} />
      )}
      {ready?.subject === subject ? (
        <Links shared={ready.shared} />
      ) : (
        <progress aria-label="Making the link" />
      )}
    </>
  );
}
