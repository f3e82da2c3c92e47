import { createContext, type RefObject } from 'react';
import type { Scenes } from '../board/scene.ts';

/** What the stage last drew, whichever panel made it. Export makes its picture from this. */
export const OnStageContext = createContext<RefObject<Scenes | null>>({ current: null });
