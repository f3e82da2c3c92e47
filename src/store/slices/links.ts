import { readFields, readPairs } from '../../formats/fields.ts';
import { MOST_SLIDES } from '../../formats/lecture.ts';
import { readWhole } from '../../formats/numbers.ts';
import { messageOf } from '../../formats/words.ts';
import { SETTING_FIELDS, withDefaults, type Settings } from '../../lessons/settings.ts';
import type { Context } from '../context.ts';
import { readCodeInLink, readFragment } from '../fragments.ts';
import { isLectureLink, lectureInLink } from '../lecture.ts';
import { openBoard } from './board.ts';
import { openExercise } from './code.ts';
import { openLecture } from './lectures.ts';
import { showError } from './messages.ts';
import { showVisitor } from './running.ts';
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

const refuse = (store: Context, error: unknown): void =>
  showError(store, `This link cannot be opened. ${messageOf(error)}`);

async function openLectureLink(store: Context, fragment: string): Promise<void> {
  const pairs = readPairs(fragment);
  const settings = readFields(SETTING_FIELDS, pairs);
  const index = readWhole('The slide', pairs.get('slide') ?? '1', 1, MOST_SLIDES) - 1;
  const lecture = await lectureInLink(pairs);
  await openLecture(store, lecture, { index, builtIn: lecture.id, settings });
}

/** Opens what a fragment holds, or says why not. */
export async function openLink(
  store: Context,
  fragment: string,
  { first, pasted, resumed, otherwise }: Arrival = {},
): Promise<void> {
  if (isLectureLink(fragment)) {
    // The user's own work is opened first, so that closing the lecture leads back to it.
    await otherwise?.();
    return openLectureLink(store, fragment).catch((error) => refuse(store, error));
  }
  try {
    const { board, settings } = await readFragment(fragment);
    const { exercise, python } = await readCodeInLink(fragment);
    // After a reload the tab remembers the code, which may have been edited since.
    const showCode = (): void => void (python && !resumed && showVisitor(store, python, 'a link'));
    const opened = (): void =>
      exercise && !(resumed && store.getState().custom)
        ? openExercise(store, exercise, showCode)
        : showCode();
    if (board) {
      const source = { title: 'From a link', kind: 'link', ...(pasted && { fragment }) } as const;
      return openBoard(store, board, {
        source,
        settings: resumed ?? withDefaults(settings),
        first,
        opened,
      });
    }
    await otherwise?.();
    if (!resumed && Object.keys(settings).length > 0) changeSettings(store, settings);
    opened();
  } catch (error) {
    await otherwise?.();
    refuse(store, error);
  }
}
