import { ChevronDown, Crosshair, Dices, Hand, Pencil, Redo2, SquareX, Undo2 } from 'lucide';
import { memo, useState } from 'react';
import type { Cell } from '../../engine/board.ts';
import { describeSize, messageOf } from '../../formats/words.ts';
import { boardOf, canUndo, type Tool } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { Popover } from '../controls/Popover.tsx';
import { useGrid, useGridStore } from '../storeContext.ts';
import { fillAtRandom, RandomForm, SizeForm, type RandomDraft } from './BoardForms.tsx';

const DRAW = { value: 'draw', label: 'Draw', icon: Pencil } as const;
const PICK = { value: 'pick', label: 'Pick', icon: Crosshair } as const;
const MOVE = { value: 'move', label: 'Move', icon: Hand } as const;
const BRUSHES = [0, 1, 2].map((value) => ({ value: value as Cell, label: String(value) }));

interface Props {
  readonly tool: Tool;
  readonly canPick: boolean;
  readonly canMove: boolean;
  readonly hasBrushes: boolean;
}

export const Toolbar = memo(function Toolbar({ tool, canPick, canMove, hasBrushes }: Props) {
  const store = useGridStore();
  const { actions } = store;
  const brush = useGrid((state) => state.brush);
  const size = useGrid((state) => describeSize(boardOf(state)));
  const undoable = useGrid(canUndo);
  const canRedo = useGrid((state) => state.history.future.length > 0);
  const [random, setRandom] = useState<RandomDraft>({ density: '0.4', seed: '' });
  const tools = [DRAW, ...(canPick ? [PICK] : []), ...(canMove ? [MOVE] : [])];
  // A lecture that is only being given needs no new boards.
  const makesBoards = useGrid(({ lecture }) => !lecture || lecture.record !== undefined);
  function fill(): void {
    try {
      // A seed that was typed gives one board. This button gives a new one each time.
      setRandom({ ...random, usedSeed: fillAtRandom(store, { ...random, seed: '' }) });
    } catch (error) {
      actions.showError(messageOf(error));
    }
  }
  return (
    <div className={`toolbar${canMove || (hasBrushes && canPick) ? ' crowded' : ''}`}>
      {tools.length > 1 && <Choice label="Tool" options={tools} value={tool} onChange={actions.chooseTool} />}
      {hasBrushes && (
        <Choice label="Paint" showLabel options={BRUSHES} value={brush} onChange={actions.chooseBrush} />
      )}
      <div className="together">
        <Button label="Undo" icon={Undo2} iconOnly inactive={!undoable} onClick={() => actions.undo()} />
        <Button label="Redo" icon={Redo2} iconOnly inactive={!canRedo} onClick={() => actions.redo()} />
      </div>
      {makesBoards && (
        <div className="together whole-board">
          <Popover
            name="Size"
            label={size}
            aria-label={`Size: ${size}`}
            className="size"
            data-short={size.replace(/ [a-z]+/g, '')}
            look="outlined"
          >
            {(close) => (
              <>
                <SizeForm close={close} />
                <div className="on-phones">
                  <RandomForm draft={random} onChange={setRandom} />
                </div>
              </>
            )}
          </Popover>
          <Button label="Random" icon={Dices} onClick={fill} />
          <Popover
            name="Random board"
            label="Random settings"
            className="random-settings"
            icon={ChevronDown}
            iconOnly
          >
            {() => <RandomForm draft={random} onChange={setRandom} />}
          </Popover>
          <Button label="Clear" icon={SquareX} onClick={() => actions.openEmpty(boardOf(store.getState()))} />
        </div>
      )}
    </div>
  );
});
