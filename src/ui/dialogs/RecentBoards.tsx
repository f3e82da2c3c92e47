import { useEffect, useState, type ReactNode } from 'react';
import { counted } from '../../formats/words.ts';
import { listBoards, type SavedLabel } from '../../saving/database.ts';
import { whyNotSaving } from '../../saving/writer.ts';
import { Button } from '../controls/Button.tsx';
import { useServices } from '../storeContext.ts';
import { RecentBoard } from './RecentBoard.tsx';
import './recentBoards.css';

const PAGE = 14;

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
      <p className="hint">
        {problem ??
          'Your boards are saved only in this browser, which may clear them: Safari does after seven days without a visit. Export or Share keeps one for good.'}
      </p>
      {labels.length > 0 && (
        <ul className="cards" aria-label="Recent boards">
          {labels.slice(0, count).map((label) => (
            <RecentBoard key={label.id} label={label} />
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
