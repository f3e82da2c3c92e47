import { Copy } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { useCopy } from '../output/useCopy.tsx';

export function Copyable({
  label,
  action,
  text,
  primary,
}: {
  label: string;
  action: string;
  text: string;
  primary?: boolean;
}): ReactNode {
  const { copy, feedback } = useCopy();
  return (
    <div className="row">
      <input
        type="text"
        readOnly
        className="copyable"
        aria-label={label}
        value={text}
        onFocus={(event) => event.target.select()}
      />
      {feedback}
      <Button
        autoFocus={primary}
        label={action}
        icon={Copy}
        look={primary ? 'primary' : 'outlined'}
        onClick={() => copy(text)}
      />
    </div>
  );
}
