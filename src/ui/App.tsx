import type { ReactNode } from 'react';
import { Dialogs } from './dialogs/Dialogs.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { Header } from './Header.tsx';
import { Messages, SavingWarning } from './Messages.tsx';
import { ServicesContext, useSetting, type Services } from './storeContext.ts';
import { usePasteAndDrop } from './usePasteAndDrop.ts';
import { useShortcuts } from './useShortcuts.ts';
import { Workspace } from './Workspace.tsx';

function Page(): ReactNode {
  const view = useSetting('view');
  useShortcuts();
  usePasteAndDrop();
  return (
    <div className={`page view-${view}`}>
      {view === 'page' && <Header />}
      <main>
        {view !== 'page' && <h1 className="unseen">Gridwalk</h1>}
        <SavingWarning />
        <Workspace />
        <Messages />
        <Dialogs />
      </main>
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
