// The link in the browser's address bar.

export const withoutLink = (): string => location.href.split('#')[0];

export function dropLink(): void {
  if (location.hash) history.replaceState(history.state, '', withoutLink());
}

/** The user has gone on from the link, and Back leads to it again. A place that is marked has its own way back. */
export function leaveLink(): void {
  if (history.state) dropLink();
  else if (location.hash) history.pushState(null, '', withoutLink());
}

/** Marking a place fires `navigate`, just as entering its link again does. */
let marking = false;

/** Makes Back lead here. `serial` names the piece of work that is on show. */
export function markCheck(serial: number): void {
  marking = true;
  history.replaceState({ checkOf: serial }, '');
  history.pushState({ afterCheck: true }, '');
  marking = false;
}

/** Calls `followLink` after Back or Forward, and when a link is entered, even the one that is already in the address. */
export function watchAddress(followLink: () => void, backToCheck: (serial: number) => void): void {
  function follow(): void {
    if (!history.state) followLink();
  }
  addEventListener('popstate', ({ state }) => state?.checkOf !== undefined && backToCheck(state.checkOf));
  // Entering the same link fires no `hashchange`. Chrome and Safari fire `popstate`, but Firefox only `navigate`.
  if (!window.navigation) return addEventListener('popstate', follow);
  addEventListener('hashchange', follow);
  navigation.addEventListener('navigate', ({ destination, navigationType }) => {
    if (
      destination.sameDocument &&
      destination.url === location.href &&
      navigationType !== 'traverse' &&
      !marking
    )
      followLink();
  });
}
