import type { ComponentType, ReactNode } from 'react';
import { couldNotLoad } from '../formats/words.ts';
import { lessonOf } from '../lessons/lessons.ts';
import { hasSteps, type PanelId } from '../lessons/settings.ts';
import { AnswersButton } from './AnswersButton.tsx';
import { Problem } from './controls/Form.tsx';
import { Lazy, lazyPart, type Part } from './controls/Lazy.tsx';
import { Tabs } from './controls/Tabs.tsx';
import { focusPanel } from './keys.ts';
import { OutputPanel } from './output/OutputPanel.tsx';
import { Tucked } from './present/Tucked.tsx';
import { LessonStage } from './stage/Stage.tsx';
import { useActions, useGrid, useSetting } from './storeContext.ts';

/** A panel, and the board as that panel shows it. */
export interface PanelModule {
  readonly Stage: ComponentType;
  readonly Panel: ComponentType;
}

const OUTPUT: PanelModule = { Stage: LessonStage, Panel: OutputPanel };

const PANELS: Record<PanelId, { label: string; part: Part<PanelModule> }> = {
  output: { label: 'Output', part: { fetch: async () => OUTPUT, module: OUTPUT } },
  step: { label: 'Step through', part: lazyPart<PanelModule>(() => import('./step/index.ts')) },
  code: { label: 'My code', part: lazyPart<PanelModule>(() => import('./code/index.ts')) },
  check: { label: 'Check', part: lazyPart<PanelModule>(() => import('./check/index.ts')) },
};

const TABS = Object.entries(PANELS).map(([value, { label }]) => ({ value: value as PanelId, label }));

function PanelHead(): ReactNode {
  const actions = useActions();
  // Present has this button in its own bar.
  const offersHiding = useGrid(
    ({ view, showAnswers, lecture }) =>
      view === 'embed' || (view === 'page' && (!showAnswers || lecture !== null)),
  );
  function choose(panel: PanelId, pressed: boolean): void {
    actions.changeSettings({ panel });
    // What comes next, a key to step or a paste to check, is meant for the panel.
    if (pressed && panel !== 'output') focusPanel();
  }
  return (
    <div className="panel-head">
      <Tabs
        label="Panel"
        className="tabs"
        controls="panel"
        options={TABS}
        value={useSetting('panel')}
        onChange={choose}
      />
      {offersHiding && <AnswersButton />}
    </div>
  );
}

export function Workspace(): ReactNode {
  const panel = useSetting('panel');
  const { label, part } = PANELS[panel];
  const failed = <Problem text={couldNotLoad(label)} />;
  return (
    <div
      id="lesson"
      role="tabpanel"
      aria-label={lessonOf(useSetting('lesson')).title}
      className={`workspace showing-${panel}${hasSteps(panel) ? ' stepping' : ''}`}
    >
      <div className="stage">
        <Lazy part={part} waiting={<LessonStage />} failed={<LessonStage />}>
          {({ Stage }) => <Stage />}
        </Lazy>
      </div>
      <div className="side">
        <Tucked>
          <PanelHead />
        </Tucked>
        <div id="panel" role="tabpanel" aria-label={label} tabIndex={-1} className="panel">
          <Lazy part={part} waiting={<p className="hint">Loading…</p>} failed={failed}>
            {({ Panel }) => <Panel />}
          </Lazy>
        </div>
      </div>
    </div>
  );
}
