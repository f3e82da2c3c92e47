import { Check, Download, X, type IconNode } from 'lucide';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Model } from '../../check/report.ts';
import {
  expectedOutput,
  mainJava,
  MAX_SURVEYED_CELLS,
  surveying,
  testBoardsOf,
  textsByOrder,
  usualQuestion,
  type Survey,
} from '../../check/testBoards.ts';
import { openBoard } from '../../state/changes.ts';
import { runJob } from '../../state/jobs.ts';
import { boardOf } from '../../state/store.ts';
import { describeSize, formatNumber } from '../../text/words.ts';
import { BoardCard } from '../board/BoardCard.tsx';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { LESSONS, thumbnailOf } from '../lessons/lessons.ts';
import { downloadBlob } from '../output/download.ts';
import { useGrid, useGridStore } from '../storeContext.ts';
import '../dialogs/dialogs.css';

function Mistakes({
  title,
  models,
  icon,
  tone,
}: {
  title: string;
  models: readonly Model[];
  icon: IconNode;
  tone: string;
}): ReactNode {
  return (
    models.length > 0 && (
      <div>
        <p>{title}</p>
        <ul className="mistakes" aria-label={title}>
          {models.map(({ name }) => (
            <li key={name}>
              <Icon shape={icon} className={tone} /> {name}
            </li>
          ))}
        </ul>
      </div>
    )
  );
}

function OwnBoard(): ReactNode {
  const store = useGridStore();
  const board = useGrid(boardOf);
  const settings = useGrid((state) => state.settings);
  const [survey, setSurvey] = useState<Survey | null>(null);
  const small = board.rows * board.cols <= MAX_SURVEYED_CELLS;
  useEffect(
    () =>
      small
        ? runJob(store, {
            label: 'Trying each mistake',
            work: surveying(board, settings.lesson, settings),
            done: setSurvey,
          })
        : undefined,
    [store, board, settings, small],
  );
  const texts = useMemo(
    () => (small && settings.lesson === 'groups' && settings.neighbours === 4 ? textsByOrder(board) : null),
    [board, settings, small],
  );
  if (!small)
    return (
      <p>
        Mistakes are tried on boards of up to {formatNumber(MAX_SURVEYED_CELLS)} cells, and this one has{' '}
        {describeSize(board)}.
      </p>
    );
  if (!survey) return <progress aria-label="Trying each mistake" />;
  const { caught, missed } = survey;
  return (
    <>
      <p>
        <strong>
          It catches {missed.length === 0 ? 'all' : `${caught.length} of`} {caught.length + missed.length}{' '}
          common mistakes.
        </strong>
      </p>
      <Mistakes title="It misses a program that" models={missed} icon={X} tone="tone-bad" />
      <Mistakes title="It catches a program that" models={caught} icon={Check} tone="tone-good" />
      {texts === 1 && <p>Its expected text is the same for every neighbour order.</p>}
      {texts !== null && texts > 1 && (
        <p>
          Its expected text depends on the neighbour order: the 24 orders give {texts} different texts. Mark
          it with Check, not with a text diff.
        </p>
      )}
    </>
  );
}

export function TestBoards({ close }: { close(): void }): ReactNode {
  const store = useGridStore();
  const settings = useGrid((state) => state.settings);
  const { lesson, neighbours } = settings;
  const question = usualQuestion(neighbours);
  const save = (name: string, text: string): void =>
    downloadBlob(name, new Blob([text], { type: 'text/plain' }));
  return (
    <div className="import-preview">
      <section className="stack">
        <h3>Your board, as a test for {LESSONS[lesson].title}</h3>
        <OwnBoard />
      </section>
      <section className="stack ready-made">
        <h3>Boards that together catch every one</h3>
        <ul className="cards">
          {testBoardsOf(lesson).map((board, index) => {
            const title = `Test board ${index + 1}`;
            const open = (): void =>
              openBoard(store, board, {
                source: { title, kind: 'made' },
                settings: { panel: 'output' },
                opened: close,
              });
            return (
              <BoardCard key={title} title={title} scene={thumbnailOf(board, settings)} onClick={open} />
            );
          })}
        </ul>
        <div className="row">
          <Button
            label="Boards with expected output"
            icon={Download}
            look="primary"
            onClick={() => save(`${lesson}-tests.txt`, expectedOutput(lesson, question))}
          />
          {lesson === 'groups' && (
            <Button
              label="Main.java"
              icon={Download}
              look="outlined"
              onClick={() => save('Main.java', mainJava(question))}
            />
          )}
        </div>
        {lesson === 'groups' && (
          <p className="hint">
            Main.java runs a student's FindGroup on these boards. Paste what it prints into Check.
          </p>
        )}
      </section>
    </div>
  );
}
