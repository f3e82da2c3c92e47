import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';

interface Props {
  readonly label: string;
  /** Stands in for the label, which is then for screen readers and a tooltip. */
  readonly icon?: IconNode;
  readonly multiple?: boolean;
  readonly look?: 'quiet' | 'outlined';
  onChoose(files: File[]): void;
}

export function FileButton({ label, icon, multiple, look = 'outlined', onChoose }: Props): ReactNode {
  return (
    <label className={`button ${look} file-button`} title={icon && label}>
      {icon && <Icon shape={icon} />}
      <span className={icon && 'unseen'}>{label}</span>
      <input
        type="file"
        multiple={multiple}
        onChange={({ target }) => {
          if (target.files?.length) onChoose([...target.files]);
          // So that the same file can be chosen again once it is mended.
          target.value = '';
        }}
      />
    </label>
  );
}
