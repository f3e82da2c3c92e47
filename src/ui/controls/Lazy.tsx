import { useEffect, useState, type ReactNode } from 'react';

/** A part of the page that is fetched when first used. */
export interface Part<Module> {
  readonly fetch: () => Promise<Module>;
  module?: Module;
}

export const lazyPart = <Module,>(fetch: () => Promise<Module>): Part<Module> => ({ fetch });

const loadPart = async <Module,>(part: Part<Module>): Promise<Module> => (part.module ??= await part.fetch());

interface Props<Module> {
  readonly part: Part<Module>;
  readonly waiting?: ReactNode;
  readonly failed: ReactNode;
  children(module: Module): ReactNode;
}

// React.lazy would hold its fallback on screen for 300 ms however fast the load was.
export function Lazy<Module>({ part, waiting, failed, children }: Props<Module>): ReactNode {
  const [outcome, setOutcome] = useState<{ part: Part<Module>; loaded: boolean } | null>(null);
  useEffect(() => {
    loadPart(part).then(
      () => setOutcome({ part, loaded: true }),
      () => setOutcome({ part, loaded: false }),
    );
  }, [part]);
  if (part.module) return children(part.module);
  return outcome?.part === part && !outcome.loaded ? failed : waiting;
}
