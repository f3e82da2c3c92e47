import type { ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';

/** Says which board is being previewed. With `onUse`, it offers to take that board over. */
export function PreviewBar({ text, onUse }: { text: string; onUse?(): void }): ReactNode {
  return (
    <div className="toolbar preview-bar">
      <p>{text}</p>
      {onUse && <Button label="Use this board" look="outlined" onClick={onUse} />}
    </div>
  );
}
