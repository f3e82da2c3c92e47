import { ChevronLeft } from 'lucide';
import { useMemo, type ReactNode } from 'react';
import { fileAt } from '../../check/code/listing.ts';
import type { Recording } from '../../check/code/marking.ts';
import { formatNumber } from '../../formats/words.ts';
import { framesOf, type Moment } from '../../run/moment.ts';
import { Button } from '../controls/Button.tsx';
import { SourceLines } from '../controls/SourceLines.tsx';
import { Tucked } from '../present/Tucked.tsx';
import { useActions, useGrid, useSetting } from '../storeContext.ts';
import { Memory } from './Memory.tsx';
import { Timeline } from './Timeline.tsx';

function RecordedSource({ moment, recording }: { moment: Moment; recording: Recording }): ReactNode {
  const { name, start, end } = fileAt(recording, moment.step.line);
  const lines = useMemo(() => recording.source.slice(start, end), [recording, start, end]);
  const waitingAt = framesOf(moment, 2).at(1)?.waitingAt;
  return (
    <SourceLines
      label={name}
      lines={lines}
      firstNumber={1}
      lit={moment.step.line - start + 1}
      caller={waitingAt === undefined ? undefined : waitingAt - start + 1}
    />
  );
}

/** Step through, for a student's own code. */
export function RecordingPanel({ moment, recording }: { moment: Moment; recording: Recording }): ReactNode {
  const actions = useActions();
  const hasVerdict = useGrid((state) => state.marked !== null);
  return (
    <>
      <div className="row program">
        {hasVerdict && (
          <Button
            label="Verdict"
            icon={ChevronLeft}
            look="outlined"
            onClick={() => actions.changeSettings({ panel: 'check' })}
          />
        )}
        <strong className="source-name">{fileAt(recording, moment.step.line).name}</strong>
        <Button
          label="Stop watching"
          title="Back to the lesson's own code"
          onClick={() => actions.stopWatching()}
        />
      </div>
      <Timeline moment={moment} />
      <RecordedSource moment={moment} recording={recording} />
      <Memory moment={moment} />
    </>
  );
}

/** Says, under the board, where a student's run goes wrong. */
export function RecordingFinding({ moment, recording }: { moment: Moment; recording: Recording }): ReactNode {
  const actions = useActions();
  const { firstWrongStep, whyWrong, placed } = recording;
  const wrong = firstWrongStep !== undefined;
  const here = firstWrongStep === moment.index;
  if (!useSetting('showAnswers')) return null;
  return (
    <div
      className={wrong ? 'finding recorded wrong' : 'finding recorded'}
      role="status"
      aria-label="This run"
    >
      <p>
        {!wrong && <strong>Nothing wrong was found on this board.</strong>}
        {wrong && (
          <strong>
            {here ? 'It goes wrong here.' : `It goes wrong at step ${formatNumber(firstWrongStep + 1)}.`}
          </strong>
        )}{' '}
        {here && whyWrong}{' '}
        {!placed && 'What this code does could not be placed on the board, so only its source is followed.'}
      </p>
      {wrong && !here && (
        <Tucked>
          {' '}
          <Button
            label="Go to the first wrong step"
            look="outlined"
            onClick={() => actions.goToStep(firstWrongStep)}
          />
        </Tucked>
      )}
    </div>
  );
}
