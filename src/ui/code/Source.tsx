import { useMemo, type ReactNode } from 'react';
import { fileAt } from '../../code/recording/listing.ts';
import { couldNotLoad } from '../../formats/words.ts';
import { framesOf } from '../../run/moment.ts';
import type { Work } from '../../store/code.ts';
import { momentOf } from '../../store/stepping.ts';
import { Problem } from '../controls/Form.tsx';
import { Lazy, lazyPart } from '../controls/Lazy.tsx';
import { SourceLines } from '../controls/SourceLines.tsx';
import { useGrid } from '../storeContext.ts';
import type { Lighting } from './editor.ts';

// The single file has no Python, and leaves its editor out.
const EDITOR = lazyPart(() =>
  import.meta.env.MODE === 'single' ? Promise.reject(new Error()) : import('./PythonEditor.tsx'),
);

/** The file to show, and what to light in it: the running line, or else the errors. An old run lights nothing. */
function useLighting(
  work: Work | null,
  isOld: boolean,
): Lighting & { name?: string; start?: number; end?: number } {
  const moment = useGrid(momentOf);
  const { excerpts, place, verdict } = work?.marking ?? {};
  const notes = useMemo(
    () =>
      new Map(
        excerpts
          ?.filter(({ file }) => file === place?.file)
          .flatMap(({ lit, note }) => (note ? [[lit, note]] : [])),
      ),
    [excerpts, place],
  );
  if (!work || work.listing.files.length === 0) return {};
  const isCurrent = moment && !isOld && work.ranFrom === work.judgedFrom;
  const faulty = work.listing.files.find(({ name }) => name === place?.file)?.firstLine;
  const file = fileAt(work.listing, isCurrent ? moment.step.line : (faulty ?? 0));
  if (!isCurrent) return { ...file, ...(!isOld && verdict === 'no-compile' && { notes, lit: place?.line }) };
  const waitingAt = framesOf(moment, 2).at(1)?.waitingAt;
  return {
    ...file,
    lit: moment.step.line - file.start + 1,
    caller: waitingAt === undefined ? undefined : waitingAt - file.start + 1,
  };
}

export function RecordedSource({ work, isOld }: { work: Work; isOld: boolean }): ReactNode {
  const { name, start, end, ...lighting } = useLighting(work, isOld);
  const { source, files } = work.listing;
  const lines = useMemo(() => source.slice(start, end), [source, start, end]);
  if (name === undefined) return null;
  return (
    <>
      {files.length > 1 && <h2 className="listing-title">{name}</h2>}
      <SourceLines label={name} lines={lines} {...lighting} />
    </>
  );
}

export function EditedSource({
  text,
  work,
  isOld,
}: {
  text: string;
  work: Work | null;
  isOld: boolean;
}): ReactNode {
  const { lit, caller, notes } = useLighting(work, isOld);
  return (
    <Lazy
      part={EDITOR}
      waiting={<div className="editor" />}
      failed={<Problem text={couldNotLoad('The editor')} />}
    >
      {({ default: Editor }) => <Editor text={text} lit={lit} caller={caller} notes={notes} />}
    </Lazy>
  );
}
