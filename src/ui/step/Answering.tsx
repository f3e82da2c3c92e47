import { useState, type ReactNode } from 'react';
import { readWhole } from '../../formats/numbers.ts';
import { askedAtStep } from '../../store/questions.ts';
import { Button } from '../controls/Button.tsx';
import { Field } from '../controls/Field.tsx';
import { Form } from '../controls/Form.tsx';
import { focusPanel } from '../keys.ts';
import { useActions, useGrid } from '../storeContext.ts';

function NumberAnswer({ give }: { give(guess: string): void }): ReactNode {
  const [text, setText] = useState('');
  const submit = (): void => give(String(readWhole('Your answer', text, 0, 1e9)));
  return (
    <Form submit={submit}>
      {(attempt) => (
        <>
          <Field label="Your answer" value={text} onChange={setText} />
          <Button label="Answer" look="outlined" onClick={attempt(submit)} />
        </>
      )}
    </Form>
  );
}

/** Takes the user's answer to a step's question, and then says whether it was right. */
export function Answering(): ReactNode {
  const actions = useActions();
  const question = useGrid(askedAtStep);
  const answered = useGrid((state) => state.answered);
  const guess = useGrid((state) => state.guess);
  if (!question) return null;
  const { choices, nameCell, right, before } = question;
  function give(answer: string): void {
    actions.setAnswered(true, answer);
    // The keys that step should work at once.
    focusPanel();
  }
  const isRight = guess === right;
  return (
    <div className="answering">
      <p role="status" aria-label="Your answer" className={isRight ? 'right' : 'not-right'}>
        {answered &&
          guess !== null &&
          (isRight ? `Right: ${right}` : `You said “${guess}”. The answer is “${right}”.`)}
      </p>
      {answered ? null : choices ? (
        <div className="row" role="group" aria-label="Possible answers">
          {choices.map((choice) => (
            <Button key={choice} label={choice} look="outlined" onClick={() => give(choice)} />
          ))}
        </div>
      ) : nameCell ? (
        <p className="hint">Click the cell on the board.</p>
      ) : (
        <NumberAnswer key={before.index} give={give} />
      )}
    </div>
  );
}
