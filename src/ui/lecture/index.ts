import '../step/index.ts';
import './lecture.css';

export { Bar, Caption, SlideButtons } from './Bar.tsx';
export { Sheets } from './Sheets.tsx';
