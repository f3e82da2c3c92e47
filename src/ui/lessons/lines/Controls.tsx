import type { ReactNode } from 'react';
import { freshSeed } from '../../../engine/random.ts';
import { readSide } from '../../../formats/numbers.ts';
import { boardOf } from '../../../store/state.ts';
import { Button } from '../../controls/Button.tsx';
import { Field, useDraft } from '../../controls/Field.tsx';
import { Form } from '../../controls/Form.tsx';
import { useActions, useGrid } from '../../storeContext.ts';

/** As in the assignment: asks for n, and fills an n×n board at random. */
export function LinesControls(): ReactNode {
  const actions = useActions();
  const [text, setText] = useDraft(useGrid((state) => String(boardOf(state).rows)));
  function submit(): void {
    const side = readSide('n', text);
    actions.openRandom({ rows: side, cols: side }, 0.5, freshSeed());
  }
  return (
    <Form submit={submit}>
      {(attempt) => (
        <>
          <Field label="n" value={text} onChange={setText} />
          <Button label="Random n×n" look="outlined" onClick={attempt(submit)} />
        </>
      )}
    </Form>
  );
}
