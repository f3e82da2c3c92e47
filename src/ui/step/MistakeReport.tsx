import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Board } from '../../engine/board.ts';
import { formatNumber } from '../../formats/words.ts';
import type { Mistake } from '../../lessons/assignment.ts';
import { usualQuestionFor } from '../../lessons/settings.ts';
import type { Answer, WhatIf } from '../../lessons/whatIf.ts';
import { isLastStep, type Moment } from '../../run/moment.ts';
import { programOf } from '../../store/stepping.ts';
import { Button } from '../controls/Button.tsx';
import { Tucked } from '../present/Tucked.tsx';
import { Side } from './Side.tsx';
import { useActions, useGrid, useSetting } from '../storeContext.ts';

/** Where the runs do not part, their texts can differ only in the order of a group's cells. */
const noHarm = ({ answer, right }: WhatIf): string =>
  answer.text === right.text
    ? 'That does not show on this board: its answer is right.'
    : 'On this board that only changes the order of the cells within a group, which is not wrong.';

function Finding({
  moment,
  mistake: { name, explanation },
  whatIf,
}: {
  moment: Moment;
  mistake: Mistake<object>;
  whatIf: WhatIf | null;
}): ReactNode {
  const actions = useActions();
  const options = useGrid((state) => state.options);
  const { goesWrong, smallBoard } = whatIf ?? {};
  if (goesWrong?.step === moment.index)
    return (
      <p>
        <strong>This is where it first goes wrong.</strong> {explanation}
      </p>
    );
  const openSmallBoard = (board: Board): void =>
    actions.openBoard(board, {
      source: { title: 'Small board for a mistake', kind: 'made' },
      settings: usualQuestionFor(options),
    });
  return (
    <>
      {goesWrong && isLastStep(moment) ? (
        <p>
          <strong>The mistake:</strong> {explanation}
        </p>
      ) : (
        <p>
          <strong>This code {name}.</strong>{' '}
          {goesWrong
            ? `It first goes wrong at step ${formatNumber(goesWrong.step + 1)}.`
            : whatIf && noHarm(whatIf)}
        </p>
      )}
      <Tucked>
        {goesWrong && (
          <Button
            label="Go to the first wrong step"
            look="outlined"
            onClick={() => actions.goToStep(goesWrong.step)}
          />
        )}
        {smallBoard && (
          <Button
            label="Use a board that shows it"
            look="outlined"
            onClick={() => openSmallBoard(smallBoard)}
          />
        )}
      </Tucked>
    </>
  );
}

/** The heading and each line are marked where they differ from the other answer's. */
function AnswerText({ title, answer, other }: { title: string; answer: Answer; other: Answer }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const theirs = other.text.split('\n');
  useLayoutEffect(() => {
    const first = box.current?.querySelector<HTMLElement>('pre mark');
    if (!box.current || !first) return;
    // By whole lines, and with the line before in view.
    const line = parseFloat(getComputedStyle(box.current).lineHeight);
    box.current.scrollTop = Math.max(0, Math.round(first.offsetTop / line) - 1) * line;
  }, [answer]);
  return (
    <Side
      label={title}
      box={box}
      heading={
        <>
          {title}
          {answer.headline && ': '}
          {answer.headline === other.headline ? answer.headline : <mark>{answer.headline}</mark>}
        </>
      }
    >
      <pre>
        {answer.text
          .split('\n')
          .map((line, index) =>
            line === theirs[index] ? `${line}\n` : <mark key={index}>{`${line}\n`}</mark>,
          )}
      </pre>
    </Side>
  );
}

/** Says where the chosen mistake goes wrong. At the last step, both answers take the place of `children`. */
export function MistakeReport({
  moment,
  mistake,
  children,
}: {
  moment: Moment;
  mistake: Mistake<object>;
  children: ReactNode;
}): ReactNode {
  const actions = useActions();
  const program = useGrid(programOf);
  const showAnswers = useSetting('showAnswers');
  const whatIf = useGrid((state) => (showAnswers ? state.whatIf : null));
  const { replay } = moment;
  useEffect(() => actions.compareWithRight(program), [actions, program, replay]);
  return (
    <div className="mistake-report">
      <div className={whatIf?.goesWrong ? 'finding wrong' : 'finding'} role="status" aria-label="The mistake">
        {showAnswers ? (
          <Finding moment={moment} mistake={mistake} whatIf={whatIf} />
        ) : (
          <p>
            <strong>This code has one mistake.</strong> Can you find it?
          </p>
        )}
      </div>
      {whatIf && isLastStep(moment) ? (
        <div className="two-sides">
          <AnswerText title="This code" answer={whatIf.answer} other={whatIf.right} />
          <AnswerText title="Right code" answer={whatIf.right} other={whatIf.answer} />
        </div>
      ) : (
        children
      )}
    </div>
  );
}
