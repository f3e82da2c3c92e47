import { createGridStore } from '../store/store.ts';
import { tasksInThisThread } from '../worker/inThisThread.ts';

export const testStore = () => createGridStore(async () => tasksInThisThread());
