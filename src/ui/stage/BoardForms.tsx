import { useEffect, type ReactNode } from 'react';
import { sameSize, type Size } from '../../engine/geometry.ts';
import { freshSeed, MAX_SEED } from '../../engine/random.ts';
import { resize } from '../../engine/table.ts';
import { readDensity, readSide, readWhole } from '../../formats/numbers.ts';
import { boardOf } from '../../store/state.ts';
import type { Store } from '../../store/store.ts';
import { Button } from '../controls/Button.tsx';
import { Field, useDraft } from '../controls/Field.tsx';
import { Form } from '../controls/Form.tsx';
import { useActions, useGrid, useGridStore } from '../storeContext.ts';

function sizeOrNull(read: () => Size): Size | null {
  try {
    return read();
  } catch {
    return null;
  }
}

/** What is typed is previewed on the board. */
export function SizeForm({ close }: { close(): void }): ReactNode {
  const actions = useActions();
  const board = useGrid(boardOf);
  const [rowsText, setRows] = useDraft(String(board.rows));
  const [colsText, setCols] = useDraft(String(board.cols));
  const read = (): Size => ({ rows: readSide('Rows', rowsText), cols: readSide('Columns', colsText) });
  const { rows, cols } = sizeOrNull(read) ?? board;
  const differs = !sameSize({ rows, cols }, board);
  useEffect(() => {
    if (!differs) return;
    actions.previewSize({ rows, cols });
    return () => actions.previewSize(null);
  }, [actions, differs, rows, cols]);
  function submit(): void {
    actions.editBoard(resize(board, read()));
    close();
  }
  return (
    <Form submit={submit}>
      {(attempt) => (
        <>
          <Field label="Rows" value={rowsText} onChange={setRows} />
          <Field label="Columns" value={colsText} onChange={setCols} />
          <Button label="Resize" look="primary" onClick={attempt(submit)} />
          <span className="hint">The top-left corner stays.</span>
        </>
      )}
    </Form>
  );
}

export interface RandomDraft {
  readonly density: string;
  readonly seed: string;
  readonly usedSeed?: number;
}

/** Gives the seed that it used. Throws if a setting is bad. */
export function fillAtRandom({ actions, getState }: Store, { density, seed }: RandomDraft): number {
  // A short seed is easier to write on a slide.
  const used = seed.trim() === '' ? freshSeed() % 100_000 : readWhole('The seed', seed, 0, MAX_SEED);
  actions.openRandom(boardOf(getState()), readDensity(density), used);
  return used;
}

export function RandomForm({
  draft,
  onChange,
}: {
  draft: RandomDraft;
  onChange(draft: RandomDraft): void;
}): ReactNode {
  const store = useGridStore();
  const submit = (): void => onChange({ ...draft, usedSeed: fillAtRandom(store, draft) });
  return (
    <Form submit={submit}>
      {(attempt) => (
        <>
          <Field
            label="Density"
            inputMode="decimal"
            chars={5}
            value={draft.density}
            onChange={(density) => onChange({ ...draft, density })}
          />
          <Field
            label="Seed"
            chars={6}
            placeholder="any"
            value={draft.seed}
            onChange={(seed) => onChange({ ...draft, seed })}
          />
          <Button label="Fill the board" look="primary" onClick={attempt(submit)} />
          <span className="hint">{draft.usedSeed !== undefined && `Seed ${draft.usedSeed}`}</span>
        </>
      )}
    </Form>
  );
}
