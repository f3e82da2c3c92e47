import '../controls/listing.css';
import './memory.css';
import './step.css';
import './callTree.css';
import './underBoard.css';

// step.css overrides these for Present and for small screens, so it comes after them.

export { StepPanel as Panel } from './StepPanel.tsx';
export { StepStage as Stage } from './StepStage.tsx';
