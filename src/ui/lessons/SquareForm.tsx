import type { ReactNode } from 'react';
import type { Size } from '../../engine/geometry.ts';
import { boardOf } from '../../state/store.ts';
import { readSide } from '../../text/numbers.ts';
import { Button } from '../controls/Button.tsx';
import { Field, useAttempt, useDraft } from '../controls/Field.tsx';
import { useGrid } from '../storeContext.ts';

interface Props {
  readonly action: string;
  readonly children?: ReactNode;
  make(size: Size): void;
}

/** Asks for n, and makes an n×n board. */
export function SquareForm({ action, make, children }: Props): ReactNode {
  const [text, setText] = useDraft(useGrid((state) => String(boardOf(state).rows)));
  const { attempt, problem } = useAttempt();
  return (
    <div className="row spread">
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          attempt(() => make({ rows: readSide('n', text), cols: readSide('n', text) }));
        }}
      >
        <Field label="n" value={text} onChange={setText} />
        <Button type="submit" label={`${action} n×n`} look="outlined" />
      </form>
      {children}
      {problem}
    </div>
  );
}
