import { Fragment, type ReactNode } from 'react';
import type { Findings } from '../../check/report.ts';
import { causeSentence, noCauseSentence } from '../../check/sentences.ts';
import { boardOf } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { useActions, useGrid } from '../storeContext.ts';
import { mistakeToWatch, watchSettings } from './watch.ts';

export function Causes({ judgement }: { judgement: Findings }): ReactNode {
  const actions = useActions();
  const options = useGrid((state) => state.options);
  const own = useGrid(boardOf);
  const { lesson, causes } = judgement;
  if (causes.length === 0) return <p>{noCauseSentence(judgement)}</p>;
  const mistakes = causes.flatMap(({ mistake }) => mistake?.id ?? []);
  return (
    <>
      {causes.map((cause) => {
        const board = cause.board ?? judgement.board ?? own;
        const watched = mistakeToWatch(lesson, cause, options);
        return (
          <Fragment key={cause.id}>
            <p>
              <strong>{causeSentence(cause)}</strong> {cause.hint}
            </p>
            {watched && (
              <Button
                label="Watch this mistake"
                look="outlined"
                onClick={() =>
                  actions.adoptBoard(board, watchSettings(judgement, cause, watched, board, options))
                }
              />
            )}
          </Fragment>
        );
      })}
      {mistakes.length > 1 && <p>On one board, different mistakes can print the same.</p>}
      {mistakes.length > 0 && (
        <Button
          label={mistakes.length > 1 ? 'A board that tells them apart' : 'Smallest board that shows it'}
          look="outlined"
          onClick={() => actions.openBoardFor(lesson, mistakes)}
        />
      )}
    </>
  );
}
