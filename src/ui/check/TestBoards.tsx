import { Check, Download, X, type IconNode } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import { describeSize, formatNumber } from '../../formats/words.ts';
import { ASSIGNMENTS } from '../../lessons/assignments.ts';
import { lessonOf } from '../../lessons/lessons.ts';
import { DEFAULT_OPTIONS } from '../../lessons/settings.ts';
import {
  boardsToTest,
  expectedOutput,
  MAX_SURVEYED_CELLS,
  testBoardsOf,
  type Survey,
} from '../../lessons/testBoards.ts';
import { boardOf } from '../../store/state.ts';
import { BoardCard } from '../board/BoardCard.tsx';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { thumbnailOf } from '../lessons/views.ts';
import { downloadBlob } from '../output/download.ts';
import { useActions, useGrid, useGridStore, useSetting, useSettings } from '../storeContext.ts';
import '../dialogs/dialogs.css';

function Mistakes({
  title,
  names,
  icon,
  tone,
}: {
  title: string;
  names: readonly string[];
  icon: IconNode;
  tone: string;
}): ReactNode {
  return (
    names.length > 0 && (
      <div>
        <p>{title}</p>
        <ul className="mistakes" aria-label={title}>
          {names.map((name) => (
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
  const { jobs } = useGridStore();
  const board = useGrid(boardOf);
  const lesson = useSetting('lesson');
  const options = useGrid((state) => state.options);
  const [survey, setSurvey] = useState<Survey | null>(null);
  const small = board.rows * board.cols <= MAX_SURVEYED_CELLS;
  useEffect(() => {
    const job = { label: 'Trying each mistake', done: setSurvey };
    if (small) return jobs.inWorker((tasks) => tasks.surveyBoard(lesson, board, options), job);
  }, [jobs, board, lesson, options, small]);
  if (!small)
    return (
      <p>
        Mistakes are tried on boards of up to {formatNumber(MAX_SURVEYED_CELLS)} cells, and this one has{' '}
        {describeSize(board)}.
      </p>
    );
  if (!survey) return <progress aria-label="Trying each mistake" />;
  const { caught, missed, advice } = survey;
  return (
    <>
      <p>
        <strong>
          It catches {missed.length === 0 ? 'all' : `${caught.length} of`} {caught.length + missed.length}{' '}
          common mistakes.
        </strong>
      </p>
      <Mistakes title="It misses a program that" names={missed} icon={X} tone="tone-bad" />
      <Mistakes title="It catches a program that" names={caught} icon={Check} tone="tone-good" />
      {advice && <p>{advice}</p>}
    </>
  );
}

export function TestBoards({ close }: { close(): void }): ReactNode {
  const actions = useActions();
  const settings = useSettings();
  const own = useGrid(boardOf);
  const { lesson, neighbours } = settings;
  const options = { ...DEFAULT_OPTIONS, neighbours };
  const program = ASSIGNMENTS[lesson].testProgram?.(boardsToTest(lesson, own), options);
  const save = (name: string, text: string): void =>
    downloadBlob(name, new Blob([text], { type: 'text/plain' }));
  return (
    <div className="import-preview">
      <section className="stack">
        <h3>Your board, as a test for {lessonOf(lesson).title}</h3>
        <OwnBoard />
      </section>
      <section className="stack ready-made">
        <h3>Boards that together catch every one</h3>
        <ul className="cards">
          {testBoardsOf(lesson).map((board, index) => {
            const title = `Test board ${index + 1}`;
            const open = (): void =>
              actions.openBoard(board, {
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
            onClick={() => save(`${lesson}-tests.txt`, expectedOutput(lesson, options, own))}
          />
          {program && (
            <Button
              label={program.name}
              icon={Download}
              look="outlined"
              onClick={() => save(program.name, program.text)}
            />
          )}
        </div>
        {program && <p className="hint">{program.hint}</p>}
      </section>
    </div>
  );
}
