interface Claim {
  /** Takes the lock from whoever holds it. */
  readonly steal: boolean;
  granted(): void;
  lost(): void;
}

/** Asks for a saved board's Web Lock, and holds it until the tab closes. Resolves once it is granted or refused. */
export function holdLock(id: string, { steal, granted, lost }: Claim): Promise<void> {
  return new Promise((settled) => {
    let held = false;
    navigator.locks
      .request(`gridwalk/${id}`, steal ? { steal } : { ifAvailable: true }, (lock) => {
        held = lock !== null;
        if (held) granted();
        settled();
        // The lock is held for as long as this promise is pending.
        return lock && new Promise(() => {});
      })
      .catch(() => (held ? lost() : settled()));
  });
}
