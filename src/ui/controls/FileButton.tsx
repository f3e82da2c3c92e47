import type { ReactNode } from 'react';

interface Props {
  readonly label: string;
  readonly multiple?: boolean;
  readonly look?: 'quiet' | 'outlined';
  onChoose(files: File[]): void;
}

export function FileButton({ label, multiple, look = 'outlined', onChoose }: Props): ReactNode {
  return (
    <label className={`button ${look} file-button`}>
      {label}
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
