import { Fragment, type ReactNode } from 'react';
import './dialogs.css';

const SECTIONS: Record<string, [keys: string, effect: string][]> = {
  'On the board': [
    ['Arrows', 'Move the cursor; with Ctrl, ten cells'],
    ['Home, End', "The row's ends; with Ctrl, the board's"],
    ['Space, Enter', 'Toggle or pick the cell'],
    ['Shift+Arrows', 'Drag the cell’s value along'],
    ['+, -, 0', 'Zoom in, out, and to fit'],
    ['Wheel, pinch', 'Zoom'],
    ['Right drag', 'Move a zoomed board'],
  ],
  Stepping: [
    ['S', 'Switch between Step through and Output'],
    ['Right, PageDown', 'Next step'],
    ['Left, PageUp', 'Previous step'],
    ['Home, End', 'First and last step'],
    ['Space', 'Play or pause'],
    ['F', 'Finish this call'],
    ['G', 'Next group'],
  ],
  'In a lecture': [
    ['Right, PageDown', 'Next step, then next slide'],
    ['Left, PageUp', 'Back'],
    ['N', 'Skip to the next slide'],
    ['Shift+N', 'The slide before'],
  ],
  Anywhere: [
    ['B', 'Go to the board'],
    ['P', 'Present; Escape leaves'],
    ['H, .', 'Hide or show the answers'],
    ['Ctrl+Z', 'Undo'],
    ['Ctrl+Y', 'Redo, as does Ctrl+Shift+Z'],
    ['Ctrl+V', 'Read the clipboard as a board'],
    ['?', 'This list'],
  ],
};

export default function Keys(): ReactNode {
  return (
    <>
      <p>
        Click or drag on the board to draw. Output has the text your assignment expects, Step through shows
        how the algorithm gets there, and Check says why your own program's output differs.
      </p>
      <div className="keys">
        {Object.entries(SECTIONS).map(([title, rows]) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {rows.map(([keys, effect]) => (
                <Fragment key={keys}>
                  <dt>
                    {keys.split(', ').map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{effect}</dd>
                </Fragment>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <p className="hint">
        On a Mac, use ⌘ for Ctrl. Python runs on <a href="https://github.com/pyodide/pyodide">Pyodide</a>,
        under the Mozilla Public License 2.0.
      </p>
    </>
  );
}
