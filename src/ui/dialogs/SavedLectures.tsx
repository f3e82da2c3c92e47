import { Trash2, Undo2 } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import { readLecture, titleOf } from '../../formats/lecture.ts';
import { counted, messageOf } from '../../formats/words.ts';
import { deleteLecture, listLectures, storeLecture, type SavedLecture } from '../../saving/lectureRecords.ts';
import { freshId } from '../../store/freshId.ts';
import { Button } from '../controls/Button.tsx';
import { useServices } from '../storeContext.ts';

function headingOf({ text }: SavedLecture): { title: string; detail: string } {
  try {
    const lecture = readLecture(text);
    return { title: titleOf(lecture), detail: counted(lecture.slides.length, 'slide') };
  } catch {
    return { title: 'A lecture', detail: 'cannot be read' };
  }
}

function SavedLectureItem({ listed }: { listed: SavedLecture }): ReactNode {
  const { store, saving } = useServices();
  const { actions, getState } = store;
  const [saved, setSaved] = useState(listed);
  const [deleted, setDeleted] = useState(false);
  const { title, detail } = headingOf(saved);
  const failedTo = (verb: string) => (error: unknown) =>
    actions.showError(`"${title}" cannot be ${verb}. ${messageOf(error)}`);
  const open = async (): Promise<void> =>
    actions.openLecture(readLecture(saved.text), {
      record: { id: saved.id, stampRead: saved.stamp, writer: freshId() },
    });
  async function remove(): Promise<void> {
    setSaved((await deleteLecture(saving.database, saved.id)) ?? saved);
    if (getState().lecture?.record?.id === saved.id) actions.setLecture(null);
    setDeleted(true);
  }
  const undo = (): Promise<void> =>
    storeLecture(saving.database, saved, () => false).then(() => setDeleted(false));
  return (
    <li className="row">
      {deleted ? (
        <>
          <Button
            autoFocus
            label="Undo"
            aria-label={`Undo deleting ${title}`}
            icon={Undo2}
            look="outlined"
            onClick={(event) => event.detail < 2 && undo().catch(failedTo('brought back'))}
          />
          <span className="hint">Deleted “{title}”</span>
        </>
      ) : (
        <>
          <Button
            label={title}
            look="outlined"
            onClick={(event) => event.detail < 2 && open().catch(failedTo('opened'))}
          />
          <span className="hint">{detail}</span>
          <Button
            label={`Delete ${title}`}
            icon={Trash2}
            iconOnly
            onClick={() => remove().catch(failedTo('deleted'))}
          />
        </>
      )}
    </li>
  );
}

/** The user's own lectures, if there are any. */
export function SavedLectures(): ReactNode {
  const { database } = useServices().saving;
  const [lectures, setLectures] = useState<SavedLecture[]>([]);
  // Where storage is blocked there are none, and the list of boards says why.
  useEffect(() => void listLectures(database).then(setLectures, () => {}), [database]);
  return (
    lectures.length > 0 && (
      <>
        <h3>Your lectures</h3>
        <ul className="saved-lectures" aria-label="Your lectures">
          {lectures.map((saved) => (
            <SavedLectureItem key={saved.id} listed={saved} />
          ))}
        </ul>
      </>
    )
  );
}
