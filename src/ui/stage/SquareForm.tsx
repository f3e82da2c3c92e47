import type { ReactNode } from 'react';
import type { Size } from '../../engine/geometry.ts';
import { readSide } from '../../formats/numbers.ts';
import { boardOf } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { Field, useDraft } from '../controls/Field.tsx';
import { Form } from '../controls/Form.tsx';
import { useGrid } from '../storeContext.ts';

/** Asks for n, and makes an n×n board. */
export function SquareForm({ action, make }: { action: string; make(size: Size): void }): ReactNode {
  const [text, setText] = useDraft(useGrid((state) => String(boardOf(state).rows)));
  const submit = (): void => make({ rows: readSide('n', text), cols: readSide('n', text) });
  return (
    <Form submit={submit}>
      {(attempt) => (
        <>
          <Field label="n" value={text} onChange={setText} />
          <Button label={`${action} n×n`} look="outlined" onClick={attempt(submit)} />
        </>
      )}
    </Form>
  );
}
