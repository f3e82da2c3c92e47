import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { State, Store } from '../state/store.ts';
import type { Settings } from '../text/settings.ts';

export const StoreContext = createContext<Store | null>(null);

export function useGridStore(): Store {
  const store = useContext(StoreContext);
  if (!store) throw new Error('The page has no store.');
  return store;
}

export const useGrid = <Selected>(select: (state: State) => Selected): Selected =>
  useStore(useGridStore(), select);

export const useSetting = <Name extends keyof Settings>(name: Name): Settings[Name] =>
  useGrid((state) => state.settings[name]);
