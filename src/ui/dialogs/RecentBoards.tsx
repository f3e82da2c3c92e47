import { Trash2 } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import { counted, messageOf } from '../../formats/words.ts';
import { listBoards, loadBoard, type SavedLabel } from '../../saving/database.ts';
import { whyNotSaving } from '../../saving/writer.ts';
import type { Scene } from '../board/scene.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { Button } from '../controls/Button.tsx';
import { thumbnailOf } from '../lessons/views.ts';
import { useActions, useServices } from '../storeContext.ts';

const PAGE = 14;
const WHEN = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

function RecentBoard({ label, deleted }: { label: SavedLabel; deleted(): void }): ReactNode {
  const actions = useActions();
  const { saving } = useServices();
  const [scene, setScene] = useState<Scene | null>(null);
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    // A board that cannot be read gets no picture; opening it says why.
    loadBoard(saving.database, label.id).then(
      (saved) => saved && setScene(thumbnailOf(saved.board, saved.settings)),
      () => {},
    );
  }, [saving, label]);

  async function open(): Promise<void> {
    const saved = await loadBoard(saving.database, label.id);
    if (!saved) throw new Error('it was deleted in another tab');
    await saving.open(saved);
    actions.closeDialog();
  }
  const failedTo = (verb: string) => (error: unknown) =>
    actions.showError(`"${label.title}" cannot be ${verb}: ${messageOf(error)}.`);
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
        onClick={() =>
          asking ? saving.delete(label.id).then(deleted, failedTo('deleted')) : setAsking(true)
        }
      />
    </li>
  );
}

export function RecentBoards(): ReactNode {
  const { database } = useServices().saving;
  const [list, setList] = useState<{ labels: SavedLabel[]; unreadable: number; problem?: string } | null>(
    null,
  );
  const [count, setCount] = useState(PAGE);
  useEffect(() => {
    listBoards(database).then(setList, (error) =>
      setList({ labels: [], unreadable: 0, problem: whyNotSaving(error) }),
    );
  }, [database]);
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
