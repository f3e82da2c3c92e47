import './check.css';
import './class/class.css';

export { CheckPanel as Panel } from './CheckPanel.tsx';
export { CheckStage as Stage } from './CheckStage.tsx';
