import { Image } from 'lucide';
import { useContext, useState, type ReactNode } from 'react';
import { messageOf } from '../../formats/words.ts';
import { layoutOf } from '../../store/layout.ts';
import { withoutMarks } from '../board/Figure.tsx';
import { Button } from '../controls/Button.tsx';
import { Tick } from '../controls/Tick.tsx';
import { lessonViewOf } from '../lessons/views.ts';
import { downloadBlob } from '../output/download.ts';
import { OnStageContext } from '../stage/onStage.ts';
import { useGridStore } from '../storeContext.ts';
import { drawPicture, pngOf, svgOf } from './exportPicture.tsx';

/** Pictures what is on the stage: the current step too, and only the part that is zoomed to. */
export function PictureExport(): ReactNode {
  const { actions, jobs, getState } = useGridStore();
  const onStage = useContext(OnStageContext);
  const [marked, setMarked] = useState(true);
  function download(name: string, encode: typeof pngOf): void {
    const state = getState();
    // A class's table takes the stage's place.
    const { scene, beside } = onStage.current ?? { scene: lessonViewOf(state).scene };
    const scenes = (beside ? [scene, beside] : [scene]).map((each) => (marked ? each : withoutMarks(each)));
    jobs.inSlices(drawPicture(scenes, state.camera ? layoutOf(state).visible : undefined), {
      label: `Drawing ${name}`,
      done: (picture) =>
        encode(picture).then(
          (blob) => downloadBlob(name, blob),
          (error) => actions.showError(messageOf(error)),
        ),
    });
  }
  return (
    <div className="row">
      <span className="hint">A picture of what is on the screen</span>
      <Button label="PNG" icon={Image} look="outlined" onClick={() => download('board.png', pngOf)} />
      <Button label="SVG" icon={Image} look="outlined" onClick={() => download('board.svg', svgOf)} />
      <Tick label="Leave the marks out" checked={!marked} onChange={(out) => setMarked(!out)} />
    </div>
  );
}
