import type { ComponentType, ReactNode } from 'react';
import type { DialogRequest } from '../../state/store.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { couldNotLoad, Lazy, lazyPart, type Part } from '../controls/Lazy.tsx';
import { Messages } from '../Messages.tsx';
import { useGrid, useGridStore } from '../storeContext.ts';

export interface DialogProps {
  close(): void;
}

type Content = { default: ComponentType<DialogProps> };

const DIALOGS: Record<DialogRequest['name'], { title: string; wide?: boolean; part: Part<Content> }> = {
  examples: { title: 'Examples', wide: true, part: lazyPart(() => import('./Examples.tsx')) },
  open: { title: 'Open a board', wide: true, part: lazyPart(() => import('./Open.tsx')) },
  export: { title: 'Export', part: lazyPart(() => import('./Export.tsx')) },
  share: { title: 'Share', part: lazyPart(() => import('./Share.tsx')) },
  keys: { title: 'Keys and help', wide: true, part: lazyPart(() => import('./Keys.tsx')) },
};

export function Dialogs(): ReactNode {
  const store = useGridStore();
  const name = useGrid((state) => state.dialog?.name);
  if (!name) return null;
  const { title, wide, part } = DIALOGS[name];
  const close = (): void => store.setState({ dialog: null });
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
          <Body close={close} />
        </Dialog>
      )}
    </Lazy>
  );
}
