import { useRef, useState, type ReactNode } from 'react';
import type { Scenes } from './board/scene.ts';
import { Dialogs } from './dialogs/Dialogs.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { Header } from './Header.tsx';
import { Lecture } from './lecture/Lecture.tsx';
import { Messages, SavingWarning } from './Messages.tsx';
import { Paper } from './paper/Paper.tsx';
import { PresentBar } from './present/PresentBar.tsx';
import { DrawerContext } from './present/Tucked.tsx';
import { OnStageContext } from './stage/onStage.ts';
import { ServicesContext, useSetting, type Services } from './storeContext.ts';
import { usePasteAndDrop } from './usePasteAndDrop.ts';
import { useShortcuts } from './useShortcuts.ts';
import { Workspace } from './Workspace.tsx';

function Page(): ReactNode {
  const view = useSetting('view');
  const [drawer, setDrawer] = useState<HTMLElement | null>(null);
  const onStage = useRef<Scenes | null>(null);
  useShortcuts();
  usePasteAndDrop();
  return (
    <div className={`page view-${view}`}>
      {view === 'page' && <Header />}
      <main>
        {view !== 'page' && <h1 className="unseen">Gridwalk</h1>}
        <SavingWarning />
        {view === 'present' ? <PresentBar drawer={setDrawer} /> : <Lecture part="Bar" />}
        <OnStageContext value={onStage}>
          <DrawerContext value={drawer}>
            <Workspace />
          </DrawerContext>
          <Messages />
          <Dialogs />
        </OnStageContext>
      </main>
      <Paper />
    </div>
  );
}

export function App(services: Services): ReactNode {
  return (
    <ServicesContext value={services}>
      <ErrorBoundary store={services.store}>
        <Page />
      </ErrorBoundary>
    </ServicesContext>
  );
}
