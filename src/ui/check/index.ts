import './check.css';

export { CheckPanel as Panel } from './CheckPanel.tsx';
export { CheckStage as Stage } from './CheckStage.tsx';
