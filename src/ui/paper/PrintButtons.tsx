import { Printer } from 'lucide';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { State } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { useActions, useGrid } from '../storeContext.ts';

/** The lecture's two sheets, if one is open, and if asked the board alone. */
export function PrintButtons({ withBoard }: { withBoard?: boolean }): ReactNode {
  const actions = useActions();
  const inLecture = useGrid((state) => state.lecture !== null);
  const button = (paper: State['paper'], label: string): ReactNode => (
    <Button
      label={label}
      icon={Printer}
      look="outlined"
      onClick={() => {
        flushSync(() => actions.choosePaper(paper));
        print();
      }}
    />
  );
  return (
    <>
      {withBoard && button('board', 'Print the board')}
      {inLecture && button('worksheet', 'Print worksheet')}
      {inLecture && button('key', 'Print answer key')}
    </>
  );
}
