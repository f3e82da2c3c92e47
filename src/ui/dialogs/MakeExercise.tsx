import { Download, Plus, X } from 'lucide';
import { useEffect, useMemo, useState, type FormEvent, type ReactNode } from 'react';
import { LIMITS } from '../../code/exercises/custom.ts';
import type { BoardChoice } from '../../code/exercises/solution.ts';
import { FILLING } from '../../code/exercises/suites.ts';
import { readText } from '../../formats/read/readText.ts';
import { boardFromReading } from '../../formats/read/reading.ts';
import { counted, messageOf } from '../../formats/words.ts';
import { withoutLink } from '../../saving/address.ts';
import { workOf } from '../../store/code.ts';
import { exerciseInLink } from '../../store/fragments.ts';
import { boardOf, type State } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { Problem } from '../controls/Form.tsx';
import { Tick } from '../controls/Tick.tsx';
import { downloadBlob } from '../output/download.ts';
import { useGridStore } from '../storeContext.ts';
import { Copyable, OnlyHere } from './Copyable.tsx';
import './dialogs.css';

type Outcome = { text: string; link: string } | { problem: string; boardTitle?: string } | 'making';

/** What was entered outlasts the dialog, which a stray Escape may close. */
let draft = {
  words: { title: '', statement: '' },
  choice: { added: [], dropped: [] } as BoardChoice,
  typed: '',
};

/** Adds the board that is typed, or else the one on the page. Throws if the text is no board. */
function withBoard({ added, dropped }: BoardChoice, typed: string, state: State): BoardChoice {
  const reading = typed.trim() === '' ? null : readText(typed);
  const board = reading ? boardFromReading(reading, 0, reading.guess) : boardOf(state);
  const title = `Board ${Math.max(0, ...added.map((each) => Number(each.title.slice(6)))) + 1}`;
  return { dropped, added: [...added, { title, board, cell: state.options.asked }] };
}

function Boards({
  choice,
  onChange,
  typed,
  setTyped,
}: {
  typed: string;
  setTyped(text: string): void;
  choice: BoardChoice;
  onChange(choice: BoardChoice): void;
}): ReactNode {
  const store = useGridStore();
  const { added, dropped } = choice;
  const [problem, setProblem] = useState('');
  const standard = useMemo(() => {
    const tried = workOf(store.getState())?.marking.cases.map(({ title }) => title) ?? [];
    const all = FILLING.cases();
    return all.filter(({ title }, index) => tried.includes(title) || index < all.length - 3);
  }, [store]);
  function add(): void {
    try {
      onChange(withBoard(choice, typed, store.getState()));
      setTyped('');
      setProblem('');
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  const keep = (titles: string[]): void =>
    onChange({
      added,
      dropped: standard.map(({ title }) => title).filter((title) => !titles.includes(title)),
    });
  const kept = standard.map(({ title }) => title).filter((title) => !dropped.includes(title));
  return (
    <>
      <details>
        <summary>{counted(kept.length, 'standard board')}</summary>
        <div className="row">
          <Button label="Keep all" look="outlined" onClick={() => onChange({ added, dropped: [] })} />
          <Button
            label="Keep the square ones"
            look="outlined"
            onClick={() =>
              keep(standard.filter(({ board }) => board.rows === board.cols).map(({ title }) => title))
            }
          />
          <Button label="Drop all" look="outlined" onClick={() => keep([])} />
        </div>
        <div className="standard-boards">
          {standard.map(({ title, board }) => (
            <Tick
              key={title}
              label={`${title}, ${board.rows}×${board.cols}`}
              checked={kept.includes(title)}
              onChange={(on) => keep(on ? [...kept, title] : kept.filter((each) => each !== title))}
            />
          ))}
        </div>
      </details>
      <div className="row">
        <textarea
          aria-label="A board of your own"
          placeholder={'A board, such as\n110\n011'}
          rows={3}
          value={typed}
          onChange={({ target }) => (setTyped(target.value), setProblem(''))}
        />
        <Button
          label={typed.trim() === '' ? 'Add the board on the page' : 'Add this board'}
          icon={Plus}
          look="outlined"
          onClick={add}
        />
        {added.map((each) => (
          <Button
            key={each.title}
            label={`${each.title}, ${each.board.rows}×${each.board.cols}`}
            title="Remove it"
            icon={X}
            onClick={() => onChange({ dropped, added: added.filter((other) => other !== each) })}
          />
        ))}
      </div>
      {problem && <Problem text={problem} />}
    </>
  );
}

export default function MakeExercise(): ReactNode {
  const { actions, getState } = useGridStore();
  const [words, setWords] = useState(draft.words);
  const [choice, setChoice] = useState(draft.choice);
  const [typed, setTyped] = useState(draft.typed);
  useEffect(() => void (draft = { words, choice, typed }), [words, choice, typed]);
  const [outcome, setOutcome] = useState<Outcome>();
  async function make(chosen: BoardChoice): Promise<void> {
    setOutcome('making');
    try {
      const boards = typed.trim() === '' ? chosen : withBoard(chosen, typed, getState());
      setChoice(boards);
      setTyped('');
      const made = await actions.makeExercise(words, boards);
      setOutcome(
        'text' in made
          ? { ...made, link: `${withoutLink()}#panel=code&${await exerciseInLink(made.text)}` }
          : made,
      );
    } catch (error) {
      setOutcome({ problem: messageOf(error) });
    }
  }
  const write = (changes: Partial<typeof words>): void => (
    setWords({ ...words, ...changes }),
    setOutcome(undefined)
  );
  const submit = (event: FormEvent): void => (event.preventDefault(), void make(choice));
  const made = typeof outcome === 'object' && 'text' in outcome ? outcome : undefined;
  const failed = typeof outcome === 'object' && 'problem' in outcome ? outcome : undefined;
  const atFault = failed?.boardTitle;
  return (
    <form className="stack make-exercise" onSubmit={submit}>
      <p>
        The exercise holds boards and your code's answers on them, and never the code. Students solve it in
        Python or Java. Besides the grid, a function may take a value (0, 1 or 2), a cell, or both.
      </p>
      <label className="stack">
        Title
        <input
          type="text"
          autoFocus
          required
          maxLength={LIMITS.title}
          value={words.title}
          onChange={({ target }) => write({ title: target.value })}
        />
      </label>
      <label className="stack">
        Statement
        <textarea
          rows={3}
          maxLength={LIMITS.statement}
          value={words.statement}
          onChange={({ target }) => write({ statement: target.value })}
        />
      </label>
      <Boards
        typed={typed}
        setTyped={(text) => (setTyped(text), setOutcome(undefined))}
        choice={choice}
        onChange={(boards) => (setChoice(boards), setOutcome(undefined))}
      />
      {failed && <Problem text={failed.problem} />}
      {atFault && (
        <Button
          label="Drop that board"
          look="outlined"
          onClick={() =>
            void make({
              dropped: [...choice.dropped, atFault],
              added: choice.added.filter(({ title }) => title !== atFault),
            })
          }
        />
      )}
      {made ? (
        <>
          <Copyable label="Link" action="Copy link" text={made.link} primary />
          <OnlyHere />
          <Button
            label="Download the exercise"
            icon={Download}
            look="outlined"
            onClick={() =>
              downloadBlob(
                `${words.title.replace(/[^\p{L}\p{N}]+/gu, '-')}.json`,
                new Blob([made.text], { type: 'application/json' }),
              )
            }
          />
        </>
      ) : (
        <Button
          type="submit"
          label={outcome === 'making' ? 'Running your code…' : 'Make the link'}
          look="primary"
          disabled={outcome === 'making'}
        />
      )}
    </form>
  );
}
