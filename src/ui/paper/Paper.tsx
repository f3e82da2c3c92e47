import { useEffect, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { lessonOf } from '../../lessons/lessons.ts';
import { Lecture } from '../lecture/Lecture.tsx';
import { lessonViewOf } from '../lessons/views.ts';
import { useActions, useGrid, useSetting } from '../storeContext.ts';
import { PaperBoard, PaperText } from './PaperBoard.tsx';

/** Whether the browser is printing. It takes its picture straight after `beforeprint`, so React must not wait. */
function usePrinting(): boolean {
  const actions = useActions();
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    function follow(now: boolean): void {
      flushSync(() => setPrinting(now));
      if (!now) actions.choosePaper(null);
    }
    addEventListener('beforeprint', () => follow(true), options);
    addEventListener('afterprint', () => follow(false), options);
    matchMedia('print').addEventListener('change', ({ matches }) => follow(matches), options);
    return () => listening.abort();
  }, [actions]);
  return printing;
}

function BoardSheet(): ReactNode {
  const { scene, parts } = useGrid(lessonViewOf);
  const { title, coordinates } = lessonOf(useSetting('lesson'));
  return (
    <>
      <h1>{title}</h1>
      <p>{coordinates}</p>
      <PaperBoard scene={scene} side={560} />
      <PaperText parts={parts} />
    </>
  );
}

/** What is printed in place of the page. */
export function Paper(): ReactNode {
  const printing = usePrinting();
  const paper = useGrid((state) => state.paper);
  if (!printing && !paper) return null;
  return createPortal(
    <div className="paper always-light">
      {paper === 'board' ? (
        <BoardSheet />
      ) : (
        <Lecture part="Sheets">
          <BoardSheet />
        </Lecture>
      )}
    </div>,
    document.body,
  );
}
