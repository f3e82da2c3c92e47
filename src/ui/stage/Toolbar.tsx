import { Crosshair, Dices, Hand, Pencil, Redo2, SquareX, Undo2 } from 'lucide';
import { memo, useState } from 'react';
import type { Cell } from '../../engine/board.ts';
import { describeSize } from '../../formats/words.ts';
import { boardOf, canUndo, type Tool } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { Popover } from '../controls/Popover.tsx';
import { useGrid, useGridStore } from '../storeContext.ts';
import { RandomForm, SizeForm, type RandomDraft } from './BoardForms.tsx';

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
      <div className="together whole-board">
        <Popover
          name="Size"
          label={size}
          aria-label={`Size: ${size}`}
          className="size"
          data-short={size.replace(/ [a-z]+/g, '')}
          look="outlined"
        >
          {(close) => <SizeForm close={close} />}
        </Popover>
        <Popover name="Random board" label="Random" icon={Dices}>
          {() => <RandomForm draft={random} onChange={setRandom} />}
        </Popover>
        <Button label="Clear" icon={SquareX} onClick={() => actions.openEmpty(boardOf(store.getState()))} />
      </div>
    </div>
  );
});
