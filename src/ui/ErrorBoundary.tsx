import { Component, type ReactNode } from 'react';
import { commit } from '../state/changes.ts';
import { undone } from '../state/history.ts';
import type { Store } from '../state/store.ts';
import { DEFAULT_SETTINGS } from '../text/settings.ts';
import { messageOf } from '../text/words.ts';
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
    const resume = (from: typeof history): void => {
      store.setState({ dialog: null, camera: null, programOutput: '', checked: null });
      commit(store, from, DEFAULT_SETTINGS);
      this.setState({ message: null });
    };
    return (
      <main className="crash">
        <h1>Something went wrong</h1>
        <p role="alert">Your board is still here. The error was: {this.state.message}</p>
        <div className="row">
          <Button label="Carry on" look="primary" onClick={() => resume(history)} />
          {history.past.length > 0 && (
            <Button
              label="Take back the last change"
              look="outlined"
              onClick={() => resume(undone(history))}
            />
          )}
          <Button label="Download the board" look="outlined" onClick={() => downloadBoard(store)} />
        </div>
      </main>
    );
  }
}
