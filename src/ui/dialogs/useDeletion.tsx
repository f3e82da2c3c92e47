import { Undo2 } from 'lucide';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { messageOf } from '../../formats/words.ts';
import { Button } from '../controls/Button.tsx';
import { isTextField } from '../keys.ts';
import { useActions } from '../storeContext.ts';

export interface Deletion {
  undo(): Promise<void>;
}

/** How to undo each deletion that is on show, the latest last. */
const undoable: (() => void)[] = [];

function onKeyDown(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, shiftKey, target } = event;
  if (key.toLowerCase() !== 'z' || !(ctrlKey || metaKey) || shiftKey || isTextField(target)) return;
  event.preventDefault();
  undoable.at(-1)?.();
}

/** Deletes something that is saved. `inItsPlace` then offers Undo, which Ctrl+Z also presses. */
export function useDeletion(
  title: string,
  remove: () => Promise<Deletion>,
): {
  remove(): void;
  inItsPlace: ReactNode;
  isRestored: boolean;
  failedTo(verb: string): (error: unknown) => void;
} {
  const actions = useActions();
  const [deletion, setDeletion] = useState<Promise<Deletion> | null>(null);
  const [isRestored, setRestored] = useState(false);
  const failedTo = (verb: string) => (error: unknown) =>
    actions.showError(`"${title}" cannot be ${verb}: ${messageOf(error).replace(/\.$/, '')}.`);

  function undo(): void {
    deletion
      ?.then((done) => done.undo())
      .then(() => (setDeletion(null), setRestored(true)), failedTo('brought back'));
  }
  const undoByKey = useEffectEvent(undo);
  useEffect(() => {
    if (!deletion) return;
    const own = (): void => undoByKey();
    undoable.push(own);
    addEventListener('keydown', onKeyDown);
    return () => {
      undoable.splice(undoable.indexOf(own), 1);
      if (undoable.length === 0) removeEventListener('keydown', onKeyDown);
    };
  }, [deletion]);

  return {
    failedTo,
    isRestored: isRestored && !deletion,
    remove() {
      const deleting = remove();
      setDeletion(deleting);
      deleting.catch((error) => (setDeletion(null), failedTo('deleted')(error)));
    },
    inItsPlace: deletion && (
      <>
        <Button
          autoFocus
          label="Undo"
          aria-label={`Undo deleting ${title}`}
          icon={Undo2}
          look="outlined"
          once
          onClick={undo}
        />
        <p>Deleted “{title}”</p>
      </>
    ),
  };
}
