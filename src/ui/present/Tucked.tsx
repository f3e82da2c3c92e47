import { createContext, useContext, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useSetting } from '../storeContext.ts';

export const DrawerContext = createContext<HTMLElement | null>(null);

/** Controls that a class need not see. In Present they move to the drawer at the top; elsewhere they stay in place. */
export function Tucked({ children }: { children: ReactNode }): ReactNode {
  const drawer = useContext(DrawerContext);
  return useSetting('view') === 'present' ? drawer && createPortal(children, drawer) : children;
}
