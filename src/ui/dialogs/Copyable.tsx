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

/** Goes under a link that others could not open. */
export function OnlyHere(): ReactNode {
  const isLocal = location.protocol === 'file:' || /^(?:localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    isLocal && (
      <p className="hint">
        This address works only on this computer. For a link that others can open, put Gridwalk on a web host.
      </p>
    )
  );
}
