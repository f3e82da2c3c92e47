import '../step/index.ts';
import './code.css';

export { CodePanel as Panel } from './CodePanel.tsx';
export { CodeStage as Stage } from './CodeStage.tsx';
