import { useMemo, useState, type ReactNode } from 'react';
import { findGroups } from '../../engine/groups/label.ts';
import { boardFromReading, type Reading } from '../../formats/read/reading.ts';
import { otherSymbols } from '../../formats/read/symbols.ts';
import { counted, describeSize, formatNumber } from '../../formats/words.ts';
import { BoardCard } from '../board/BoardCard.tsx';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { Button } from '../controls/Button.tsx';
import { Tick } from '../controls/Tick.tsx';
import { isQuickToAnalyse, thumbnailOf } from '../lessons/views.ts';
import { useActions, useSettings } from '../storeContext.ts';

const PAGE = 7;
const MOST_SYMBOLS = 60;

interface Props {
  readonly reading: Reading;
  readonly title: string;
  back(): void;
}

export function ImportPreview({ reading: given, title, back }: Props): ReactNode {
  const { withFirstLine } = given;
  const [other, setOther] = useState<Reading>();
  const reading = withFirstLine && other === withFirstLine ? other : given;
  const actions = useActions();
  const settings = useSettings();
  const [state, setState] = useState({ reading, occupied: reading.guess, chosen: 0 });
  // Another paste may arrive while this one is shown.
  const { occupied, chosen } = state.reading === reading ? state : { occupied: reading.guess, chosen: 0 };
  const change = (changes: Partial<typeof state>): void =>
    setState({ reading, occupied, chosen, ...changes });
  const { grids, symbols, notes } = reading;
  const first = chosen - (chosen % PAGE);
  const shown = useMemo(
    () =>
      reading.grids.slice(first, first + PAGE).map((_, offset) => {
        const board = boardFromReading(reading, first + offset, occupied);
        const groups =
          settings.showAnswers && isQuickToAnalyse(board)
            ? findGroups(board, settings.neighbours).count
            : null;
        return { board, scene: thumbnailOf(board, settings), groups };
      }),
    [reading, occupied, first, settings],
  );
  const { board, scene, groups } = shown[chosen - first];
  const toggle = (symbol: string): void =>
    change({
      occupied: occupied.includes(symbol)
        ? occupied.filter((other) => other !== symbol)
        : [...occupied, symbol],
    });

  return (
    <>
      <div className="import-preview">
        <Thumbnail scene={scene} width={300} height={260} />
        <div className="stack">
          <p aria-live="polite">
            <strong>{describeSize(board)}</strong>
            {groups !== null && `, ${counted(groups, 'group')}`}
          </p>
          <fieldset>
            <legend>Which symbols are occupied cells?</legend>
            <div className="row">
              {symbols.slice(0, MOST_SYMBOLS).map((symbol) => (
                <label key={symbol} className="button outlined">
                  <input
                    type="checkbox"
                    checked={occupied.includes(symbol)}
                    onChange={() => toggle(symbol)}
                  />
                  {symbol === '' ? 'blank' : <code>{symbol}</code>}
                </label>
              ))}
              <Button
                label="Swap symbols"
                onClick={() => change({ occupied: otherSymbols(symbols, occupied) })}
              />
            </div>
          </fieldset>
          {notes.map((note) => (
            <p key={note} className="hint">
              {note}
            </p>
          ))}
          {withFirstLine && (
            <Tick
              label={`Line ${withFirstLine.grids[0].rows[0].line} is a row`}
              checked={reading === withFirstLine}
              onChange={(isRow) => setOther(isRow ? withFirstLine : undefined)}
            />
          )}
          <div className="row">
            <Button
              autoFocus
              data-first
              label="Use this board"
              look="primary"
              onClick={() =>
                actions.openImported(board, {
                  title: grids.length > 1 ? `${title}, board ${chosen + 1}` : title,
                  kind: 'imported',
                })
              }
            />
            <Button label="Back" look="outlined" onClick={back} />
          </div>
        </div>
      </div>
      {grids.length > 1 && (
        <>
          <div className="row">
            <h3>There are {formatNumber(grids.length)} boards. Pick one.</h3>
            {grids.length > PAGE && (
              <>
                <Button
                  label="Earlier"
                  look="outlined"
                  inactive={first === 0}
                  onClick={() => change({ chosen: first - PAGE })}
                />
                <Button
                  label="Later"
                  look="outlined"
                  inactive={first + PAGE >= grids.length}
                  onClick={() => change({ chosen: first + PAGE })}
                />
              </>
            )}
          </div>
          <ul className="cards">
            {shown.map((each, offset) => (
              <BoardCard
                key={first + offset}
                title={`Board ${first + offset + 1}`}
                scene={each.scene}
                size={{ width: 120, height: 90 }}
                pressed={first + offset === chosen}
                onClick={() => change({ chosen: first + offset })}
              />
            ))}
          </ul>
        </>
      )}
    </>
  );
}
