import { useState, type ReactNode } from 'react';
import { messageOf } from '../../formats/words.ts';

interface Props {
  /** What Enter in a field does. */
  submit(): void;
  /** `attempt` wraps an action so that an error it throws is shown beside the fields. */
  children(attempt: (action: () => void) => () => void): ReactNode;
}

/** Fields with their buttons and the latest error. Not a <form>, which a sandboxed iframe will not submit. */
export function Form({ submit, children }: Props): ReactNode {
  const [problem, setProblem] = useState('');
  // Until the user types again, Ctrl+Z is meant for what the form did, and not for its text.
  const [applied, setApplied] = useState(false);
  const attempt = (action: () => void) => () => {
    try {
      action();
      setProblem('');
      setApplied(true);
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <div
      className="row"
      data-applied={applied || undefined}
      onInput={() => {
        setProblem('');
        setApplied(false);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
        // The focus may move to a button meanwhile, which this key would then press.
        event.preventDefault();
        attempt(submit)();
      }}
    >
      {children(attempt)}
      <Problem text={problem} />
    </div>
  );
}

export const Problem = ({ text }: { text?: string }): ReactNode =>
  text && (
    <p role="alert" className="problem">
      {text}
    </p>
  );
