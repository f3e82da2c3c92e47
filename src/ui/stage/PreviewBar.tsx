import type { ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';

/** Says which board is being previewed. With `onUse`, it offers to take that board over. */
export function PreviewBar({
  text,
  onUse,
  onBack,
}: {
  text: string;
  onUse?(): void;
  onBack?(): void;
}): ReactNode {
  return (
    <div className="toolbar preview-bar">
      <p>{text}</p>
      {onUse && <Button label="Use this board" look="outlined" onClick={onUse} />}
      {onBack && <Button label="Back to my board" look="outlined" onClick={onBack} />}
    </div>
  );
}
