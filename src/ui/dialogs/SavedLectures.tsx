import { Trash2 } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import { readLecture, titleOf } from '../../formats/lecture.ts';
import { counted } from '../../formats/words.ts';
import { deleteLecture, listLectures, storeLecture, type SavedLecture } from '../../saving/lectureRecords.ts';
import { freshId } from '../../store/freshId.ts';
import { Button } from '../controls/Button.tsx';
import { useServices } from '../storeContext.ts';
import { useDeletion } from './useDeletion.tsx';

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
  const { title, detail } = headingOf(saved);
  const { remove, inItsPlace, failedTo } = useDeletion(title, async () => {
    const latest = (await deleteLecture(saving.database, saved.id)) ?? saved;
    setSaved(latest);
    if (getState().lecture?.record?.id === saved.id) actions.setLecture(null);
    return { undo: async () => void (await storeLecture(saving.database, latest, () => false)) };
  });
  const open = async (): Promise<void> =>
    actions.openLecture(readLecture(saved.text), {
      record: { id: saved.id, stampRead: saved.stamp, writer: freshId() },
    });
  return (
    <li className="row">
      {inItsPlace ?? (
        <>
          <Button label={title} look="outlined" once onClick={() => open().catch(failedTo('opened'))} />
          <span className="hint">{detail}</span>
          <Button label={`Delete ${title}`} icon={Trash2} iconOnly onClick={remove} />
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
