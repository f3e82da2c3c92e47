import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPyodide } from 'pyodide';
import { planOf } from '../exercises/list.ts';
import { markSubmission } from '../judge/mark.ts';
import { planAgain, withTraces } from '../judge/watching.ts';
import { readSubmission } from '../recording/result.ts';

const FOLDER = join(import.meta.dirname, '..', 'python');

/** The recorder on Pyodide under Node, which is no sandbox: it is for the tests' own programs. */
export async function startPython() {
  const pyodide = await loadPyodide();
  for (const name of readdirSync(FOLDER).filter((each) => each.endsWith('.py')))
    pyodide.FS.writeFile(name, readFileSync(join(FOLDER, name), 'utf8'));
  const recorder = pyodide.pyimport('recorder');
  const record = (source, plan) => readSubmission(recorder.record('code.py', source, JSON.stringify(plan)));
  function mark(source, asked = {}) {
    let submission = record(source, planOf(asked));
    const { basis, cases, failingCase } = markSubmission(submission, asked);
    const marked = { submission, asked, basis };
    if (failingCase !== null)
      submission = withTraces(marked, record(source, planAgain(marked, cases[failingCase].index)));
    return { ...markSubmission(submission, asked), marked };
  }
  return { record, mark };
}
