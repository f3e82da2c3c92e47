import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { formatNumber } from '../../formats/words.ts';
import { JUMPS, nextNoted } from '../../run/jumps.ts';
import { variablesOf, type Moment } from '../../run/moment.ts';
import { stepsNoted } from '../../run/replay.ts';
import { questionOf } from '../../store/questions.ts';
import { awaitsRun, traitsOf } from '../../store/stepping.ts';
import { Choice } from '../controls/Choice.tsx';
import { Tucked } from '../present/Tucked.tsx';
import { useActions, useGrid, useSetting } from '../storeContext.ts';
import { useRoomOnProjector } from '../useRoom.ts';
import { CallStack } from './CallStack.tsx';
import { CallTreeView } from './CallTreeView.tsx';
import { Queue } from './Queue.tsx';
import { stepViewsOf } from './stepViews.ts';
import { JumpButton } from './Transport.tsx';

/** Java 17 with its default stack fills a solid 80×80 board and fails on 100×100. */
const JAVA_MAY_OVERFLOW = 8000;

const CALL_VIEWS = [
  { value: 'stack', label: 'Call stack' },
  { value: 'tree', label: 'Call tree' },
] as const;

function Values({ moment, memory }: { moment: Moment; memory?: 'stack' | 'queue' }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const room = useRoomOnProjector(box);
  const question = useGrid(questionOf);
  // The running call is at the top.
  useLayoutEffect(() => void (box.current && (box.current.scrollTop = 0)), [moment]);
  const inCall = moment.calls.length > 0;
  const variables = question || (memory === 'stack' && inCall) ? [] : Object.entries(variablesOf(moment));
  return (
    <div ref={box} className="memory" role="region" aria-label="Variables and calls" tabIndex={0}>
      {variables.length > 0 && (
        <dl className="variables">
          {variables.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{String(value)}</dd>
            </div>
          ))}
        </dl>
      )}
      {memory === 'queue' && inCall && <Queue moment={question?.before ?? moment} />}
      {memory === 'stack' && <CallStack moment={moment} asking={question !== null} room={room} />}
    </div>
  );
}

/** The variables, the queue, the call stack or the call tree, with the jumps that belong to a fill. */
export function Memory({ moment }: { moment: Moment }): ReactNode {
  const actions = useActions();
  const { memory, sectionNote } = useGrid(traitsOf);
  const { nextSection } = useGrid(stepViewsOf);
  const callsAs = useSetting('callsAs');
  const { replay } = moment;
  const recursive = memory === 'stack';
  const before = useGrid(questionOf)?.before;
  const totalsKnown = useGrid((state) => state.showAnswers && !awaitsRun(state));
  const depthIsKnown =
    totalsKnown && recursive && replay.greatestDepth > 0 && replay.run.ending === 'returned';
  return (
    <>
      <Tucked>
        <div className="row memory-head">
          {recursive ? (
            <Choice
              label="Show the calls as"
              options={CALL_VIEWS}
              value={callsAs}
              onChange={(view) => actions.changeSettings({ callsAs: view })}
            />
          ) : (
            <h2>Variables</h2>
          )}
          <span className="hint">
            {depthIsKnown && `greatest depth ${formatNumber(replay.greatestDepth)}`}
          </span>
          {memory && (
            <JumpButton
              moment={moment}
              jump={JUMPS.finishCall}
              label="Finish this call"
              look="outlined"
              aria-keyshortcuts="F"
            />
          )}
          {nextSection && sectionNote && stepsNoted(replay, sectionNote).length > 0 && (
            <JumpButton
              moment={moment}
              jump={nextNoted(sectionNote)}
              label={nextSection}
              look="outlined"
              aria-keyshortcuts="G"
            />
          )}
        </div>
      </Tucked>
      {depthIsKnown && replay.greatestDepth > JAVA_MAY_OVERFLOW && (
        <p className="overflow-note">
          Java's default stack may overflow here: Java 17 fills a solid 80×80 board and fails on 100×100.
        </p>
      )}
      {recursive && callsAs === 'tree' ? (
        <CallTreeView moment={before ?? moment} />
      ) : (
        <Values moment={moment} memory={memory} />
      )}
    </>
  );
}
