import type { ComponentType, ReactNode } from 'react';
import { couldNotLoad } from '../../formats/words.ts';
import type { DialogRequest } from '../../store/state.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Lazy, lazyPart, type Part } from '../controls/Lazy.tsx';
import { Messages } from '../Messages.tsx';
import { useActions, useGrid } from '../storeContext.ts';

type Content = { default: ComponentType };

const DIALOGS: Record<DialogRequest['name'], { title: string; wide?: boolean; part: Part<Content> }> = {
  examples: { title: 'Examples', wide: true, part: lazyPart(() => import('./Examples.tsx')) },
  open: { title: 'Open a board', wide: true, part: lazyPart(() => import('./Open.tsx')) },
  export: { title: 'Export', part: lazyPart(() => import('./Export.tsx')) },
  share: { title: 'Share', part: lazyPart(() => import('./Share.tsx')) },
  lecture: { title: 'Slides', part: lazyPart(() => import('./LectureEditor.tsx')) },
  exercise: { title: 'Make an exercise', part: lazyPart(() => import('./MakeExercise.tsx')) },
  keys: { title: 'Keys and help', wide: true, part: lazyPart(() => import('./Keys.tsx')) },
};

export function Dialogs(): ReactNode {
  const close = useActions().closeDialog;
  const name = useGrid((state) => state.dialog?.name);
  if (!name) return null;
  const { title, wide, part } = DIALOGS[name];
  const failed = (
    <Dialog title={title} onClose={close}>
      <p role="alert">{couldNotLoad('This dialog')}</p>
    </Dialog>
  );
  return (
    <Lazy key={name} part={part} failed={failed}>
      {({ default: Body }) => (
        <Dialog title={title} wide={wide} onClose={close}>
          <Messages inDialog />
          <Body />
        </Dialog>
      )}
    </Lazy>
  );
}
