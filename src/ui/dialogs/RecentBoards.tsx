import { Trash2 } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import { whyNotSaving } from '../../state/writer.ts';
import { deleteBoard, listBoards, loadBoard, type Label } from '../../state/shelf.ts';
import { openSaved } from '../../state/start.ts';
import { showError } from '../../state/store.ts';
import { tab } from '../../state/tabMemory.ts';
import { counted, messageOf } from '../../text/words.ts';
import type { Scene } from '../board/scene.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { Button } from '../controls/Button.tsx';
import { thumbnailOf } from '../lessons/lessons.ts';
import { useGridStore } from '../storeContext.ts';
import type { DialogProps } from './Dialogs.tsx';

const PAGE = 14;
const WHEN = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

function RecentBoard({ label, close, deleted }: DialogProps & { label: Label; deleted(): void }): ReactNode {
  const store = useGridStore();
  const [scene, setScene] = useState<Scene | null>(null);
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    // A board that cannot be read gets no picture; opening it says why.
    loadBoard(label.id).then(
      (saved) => saved && setScene(thumbnailOf(saved.board, saved.settings)),
      () => {},
    );
  }, [label]);

  async function open(): Promise<void> {
    const saved = await loadBoard(label.id);
    if (!saved) throw new Error('it was deleted in another tab');
    await openSaved(store, saved);
    close();
  }
  function remove(): Promise<void> {
    // If it is on show, only another edit saves it again, as a new board.
    tab.owned = tab.owned.filter((id) => id !== label.id);
    return deleteBoard(label.id);
  }
  const failedTo = (verb: string) => (error: unknown) =>
    showError(store, `"${label.title}" cannot be ${verb}: ${messageOf(error)}.`);
  return (
    <li>
      <button type="button" className="card" onClick={() => open().catch(failedTo('opened'))}>
        {scene ? (
          <Thumbnail scene={scene} width={120} height={90} />
        ) : (
          <span className="thumbnail" style={{ height: 90 }} />
        )}
        <span className="card-title">{label.title}</span>
        <span className="hint">
          {label.rows} × {label.cols}
          <br />
          {WHEN.format(label.savedAt)}
        </span>
      </button>
      <Button
        className={asking ? 'delete asking' : 'delete'}
        look="outlined"
        icon={Trash2}
        iconOnly={!asking}
        label={asking ? 'Delete for good' : `Delete ${label.title}`}
        onBlur={() => setAsking(false)}
        onClick={() => (asking ? remove().then(deleted, failedTo('deleted')) : setAsking(true))}
      />
    </li>
  );
}

export function RecentBoards({ close }: DialogProps): ReactNode {
  const [list, setList] = useState<{ labels: Label[]; unreadable: number; problem?: string } | null>(null);
  const [count, setCount] = useState(PAGE);
  useEffect(() => {
    listBoards().then(setList, (error) =>
      setList({ labels: [], unreadable: 0, problem: whyNotSaving(error) }),
    );
  }, []);
  if (!list) return null;
  const { labels, unreadable, problem } = list;
  return (
    <>
      <h3>Recent boards</h3>
      {labels.length === 0 ? (
        <p className="hint">
          {problem ?? 'Boards that you draw or bring in are saved in this browser, and listed here.'}
        </p>
      ) : (
        <ul className="cards" aria-label="Recent boards">
          {labels.slice(0, count).map((label) => (
            <RecentBoard
              key={label.id}
              label={label}
              close={close}
              deleted={() =>
                setList((now) => now && { ...now, labels: now.labels.filter((other) => other !== label) })
              }
            />
          ))}
        </ul>
      )}
      {labels.length > count && (
        <Button label="Show more" look="outlined" onClick={() => setCount(count + PAGE)} />
      )}
      {unreadable > 0 && (
        <p className="hint">
          {counted(unreadable, 'saved board')} cannot be read by this Gridwalk, and will be left untouched.
        </p>
      )}
    </>
  );
}
