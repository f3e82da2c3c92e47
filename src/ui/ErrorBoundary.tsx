import { Component, type ReactNode } from 'react';
import { messageOf } from '../formats/words.ts';
import type { Store } from '../store/store.ts';
import { Button } from './controls/Button.tsx';
import { downloadBoard } from './output/download.ts';

interface Props {
  readonly store: Store;
  readonly children: ReactNode;
}

interface Caught {
  readonly message: string | null;
}

/** The board lives in the store, so it survives whatever broke the drawing. */
export class ErrorBoundary extends Component<Props, Caught> {
  override state: Caught = { message: null };

  static getDerivedStateFromError = (error: unknown): Caught => ({ message: messageOf(error) });

  override render(): ReactNode {
    const { store, children } = this.props;
    if (this.state.message === null) return children;
    const { history } = store.getState();
    const resume = (takeBack: boolean): void => {
      store.actions.recover(takeBack);
      this.setState({ message: null });
    };
    return (
      <main className="crash">
        <h1>Something went wrong</h1>
        <p role="alert">Your board is still here. The error was: {this.state.message}</p>
        <div className="row">
          <Button label="Carry on" look="primary" onClick={() => resume(false)} />
          {history.past.length > 0 && (
            <Button label="Take back the last change" look="outlined" onClick={() => resume(true)} />
          )}
          <Button label="Download the board" look="outlined" onClick={() => downloadBoard(store)} />
        </div>
      </main>
    );
  }
}
