import { X } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from './controls/Button.tsx';
import { useActions, useGrid, useSetting } from './storeContext.ts';

function Progress(): ReactNode {
  const actions = useActions();
  const progress = useGrid((state) => state.progress);
  return (
    progress && (
      <div className="message working">
        <p>{progress.label}…</p>
        <progress aria-label={progress.label} value={progress.fraction} />
        <Button label="Cancel" onClick={() => actions.cancelJob()} />
      </div>
    )
  );
}

/** A dialog covers the page, so it shows the messages itself while it is open. */
export function Messages({ inDialog = false }): ReactNode {
  const actions = useActions();
  const notice = useGrid((state) => state.notice);
  const covered = useGrid((state) => state.dialog !== null && !inDialog);
  const offer = notice?.offer;
  if (covered) return null;
  return (
    <div className="messages">
      <Progress />
      <div aria-live="polite">
        {notice && (
          <div className={`message ${notice.tone}`}>
            <p role={notice.tone === 'error' ? 'alert' : undefined}>{notice.text}</p>
            {offer && (
              <Button label={offer.label} look="outlined" onClick={() => actions.acceptOffer(offer)} />
            )}
            <Button label="Dismiss" icon={X} iconOnly onClick={() => actions.dismissNotice()} />
          </div>
        )}
      </div>
    </div>
  );
}

export function SavingWarning(): ReactNode {
  const board = useGrid((state) => state.notSaving);
  const lecture = useGrid(({ lecture }) =>
    lecture?.saved && 'whyNot' in lecture.saved ? lecture.saved.whyNot : null,
  );
  if (useSetting('view') !== 'page' || !(board ?? lecture)) return null;
  return (
    <p className="not-saving" role="alert">
      <strong>Not saving.</strong> {lecture ?? board}{' '}
      {lecture ? 'Use Share to keep this lecture.' : 'Use Export or Share to keep this board.'}
    </p>
  );
}
