import './step.css';

export { StepPanel as Panel } from './StepPanel.tsx';
export { StepStage as Stage } from './StepStage.tsx';
