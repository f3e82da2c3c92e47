import { Pencil, Trash2 } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { loadBoard, type SavedLabel } from '../../saving/database.ts';
import type { Scene } from '../board/scene.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { Button } from '../controls/Button.tsx';
import { thumbnailOf } from '../lessons/views.ts';
import { useActions, useServices } from '../storeContext.ts';
import { useDeletion } from './useDeletion.tsx';

const LONGEST_NAME = 80;
const WHEN = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

/** Enter or leaving the field gives what was typed. Escape gives the old name. */
function NameField({ name, done }: { name: string; done(name: string): void }): ReactNode {
  return (
    <input
      type="text"
      autoFocus
      aria-label="Name of the board"
      enterKeyHint="done"
      maxLength={LONGEST_NAME}
      defaultValue={name}
      onFocus={(event) => event.target.select()}
      onBlur={(event) => done(event.target.value.trim() || name)}
      onKeyDown={(event) => {
        if ((event.key !== 'Enter' && event.key !== 'Escape') || event.nativeEvent.isComposing) return;
        // Escape would also close the dialog, and Enter would press the button that gets the focus.
        event.preventDefault();
        if (event.key === 'Escape') event.currentTarget.value = name;
        event.currentTarget.closest('li')?.querySelector<HTMLElement>('.rename')?.focus();
      }}
    />
  );
}

/** One saved board's card. Once deleted it keeps its place, so that no other card slides under the pointer. */
export function RecentBoard({ label }: { label: SavedLabel }): ReactNode {
  const actions = useActions();
  const { saving } = useServices();
  const [scene, setScene] = useState<Scene | null>(null);
  const [title, setTitle] = useState(label.title);
  const [renaming, setRenaming] = useState(false);
  const { remove, inItsPlace, isRestored, failedTo } = useDeletion(title, () => saving.delete(label.id));
  const card = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // A board that cannot be read gets no picture; opening it says why.
    loadBoard(saving.database, label.id).then(
      (saved) => saved && setScene(thumbnailOf(saved.board, saved.settings)),
      () => {},
    );
  }, [saving, label]);
  useEffect(() => {
    if (isRestored) card.current?.focus();
  }, [isRestored]);

  async function open(): Promise<void> {
    const saved = await loadBoard(saving.database, label.id);
    if (!saved) throw new Error('it was deleted in another tab');
    await saving.open(saved);
    actions.closeDialog();
  }

  function rename(name: string): void {
    setRenaming(false);
    if (name !== title) saving.rename(label.id, name).then(() => setTitle(name), failedTo('renamed'));
  }

  return (
    <li className={inItsPlace ? 'recent deleted' : 'recent'}>
      <button
        ref={card}
        type="button"
        className="card"
        // The second click of a double click on Undo lands here.
        onClick={(event) => event.detail < 2 && open().catch(failedTo('opened'))}
      >
        {scene ? (
          <Thumbnail scene={scene} width={120} height={90} />
        ) : (
          <span className="thumbnail" style={{ height: 90 }} />
        )}
        <span className="card-title">{title}</span>
        <span className="hint">
          {label.rows} × {label.cols}
          <br />
          {WHEN.format(label.savedAt)}
        </span>
      </button>
      {inItsPlace ? (
        <div className="in-its-place">{inItsPlace}</div>
      ) : (
        <>
          <Button
            className="rename"
            icon={Pencil}
            iconOnly
            label={`Rename ${title}`}
            onClick={() => setRenaming(true)}
          />
          {renaming && <NameField name={title} done={rename} />}
          <Button className="delete" icon={Trash2} iconOnly label={`Delete ${title}`} onClick={remove} />
        </>
      )}
    </li>
  );
}
