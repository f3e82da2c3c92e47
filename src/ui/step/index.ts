import '../controls/listing.css';
import './step.css';
import './callTree.css';
import './underBoard.css';

export { StepPanel as Panel } from './StepPanel.tsx';
export { StepStage as Stage } from './StepStage.tsx';
