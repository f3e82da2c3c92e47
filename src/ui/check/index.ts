import './check.css';
import './code/code.css';

export { CheckPanel as Panel } from './CheckPanel.tsx';
export { CheckStage as Stage } from './CheckStage.tsx';
