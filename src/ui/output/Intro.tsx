import { X } from 'lucide';
import type { ReactNode } from 'react';
import type { PanelId } from '../../lessons/settings.ts';
import { Button } from '../controls/Button.tsx';
import { focusPanel } from '../keys.ts';
import { viewsOf } from '../lessons/views.ts';
import { useActions, useGrid, useSetting } from '../storeContext.ts';

/** Tells a newcomer what to do, and where to go next. */
export function Intro(): ReactNode {
  const actions = useActions();
  const lesson = useSetting('lesson');
  const wanted = useGrid(
    ({ view, lecture, introsDismissed }) =>
      view !== 'present' && !lecture && !introsDismissed.includes(lesson),
  );
  if (!wanted) return null;
  const { action, effect, watch } = viewsOf(lesson).intro;
  const goTo = (panel: PanelId) => () => {
    actions.changeSettings({ panel });
    if (panel === 'step' && !matchMedia('(prefers-reduced-motion: reduce)').matches)
      actions.goToStep(0, true);
    focusPanel();
  };
  return (
    <section className="intro" aria-label="Introduction">
      <p>
        <strong>{action}</strong> {effect}
      </p>
      <Button
        label="Hide the introduction"
        icon={X}
        iconOnly
        onClick={() => actions.dismissIntros([lesson])}
      />
      <div className="row">
        <Button label={watch} look="outlined" onClick={goTo('step')} />
        <Button label="Watch my own code" look="outlined" onClick={goTo('code')} />
      </div>
    </section>
  );
}
