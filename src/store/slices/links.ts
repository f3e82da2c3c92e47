import { messageOf } from '../../formats/words.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../lessons/settings.ts';
import type { Context } from '../context.ts';
import { readFragment } from '../fragments.ts';
import { openBoard } from './board.ts';
import { showError } from './messages.ts';
import { changeSettings } from './settings.ts';

interface Arrival {
  readonly first?: boolean;
  /** It was not in the address. */
  readonly pasted?: boolean;
  /** Where the user was in this very link before a reload. */
  readonly resumed?: Settings;
  /** Runs first if the link holds no board, so that its settings or its error go on top of what this opens. */
  otherwise?(): Promise<void>;
}

/** Opens what a fragment holds, or says why not. */
export async function openLink(
  store: Context,
  fragment: string,
  { first, pasted, resumed, otherwise }: Arrival = {},
): Promise<void> {
  try {
    const { board, settings } = await readFragment(fragment);
    if (board) {
      const source = { title: 'From a link', kind: 'link', ...(pasted && { fragment }) } as const;
      return openBoard(store, board, {
        source,
        settings: resumed ?? { ...DEFAULT_SETTINGS, ...settings },
        first,
      });
    }
    await otherwise?.();
    if (!resumed && Object.keys(settings).length > 0) changeSettings(store, settings);
  } catch (error) {
    await otherwise?.();
    showError(store, `This link cannot be opened. ${messageOf(error)}`);
  }
}
