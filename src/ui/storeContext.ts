import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Options, Playhead, Settings, Showing } from '../lessons/settings.ts';
import type { Saving } from '../saving/saving.ts';
import { settingsOf, type State } from '../store/state.ts';
import type { Actions, Store } from '../store/store.ts';

export interface Services {
  readonly store: Store;
  readonly saving: Saving;
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('The page has no store.');
  return services;
}

/** For reading the state in an event handler, and for slow work. */
export const useGridStore = (): Store => useServices().store;

export const useActions = (): Actions => useGridStore().actions;

export const useGrid = <Selected>(select: (state: State) => Selected): Selected =>
  useStore(useGridStore(), select);

export const useSettings = (): Settings => useGrid(useShallow(settingsOf));

export const useSetting = <Name extends keyof (Showing & Playhead)>(name: Name): State[Name] =>
  useGrid((state) => state[name]);

export const useOption = <Name extends keyof Options>(name: Name): Options[Name] =>
  useGrid((state) => state.options[name]);
