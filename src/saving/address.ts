// The link in the browser's address bar.

export function dropLink(): void {
  if (location.hash) history.replaceState(null, '', location.href.split('#')[0]);
}

/** Calls `follow` after Back or Forward, and when a link is entered, even the one that is already in the address. */
export function watchAddress(follow: () => void): void {
  // Entering the same link fires no `hashchange`. Chrome and Safari fire `popstate`, but Firefox only `navigate`.
  if (!window.navigation) return addEventListener('popstate', follow);
  addEventListener('hashchange', follow);
  navigation.addEventListener('navigate', ({ destination }) => {
    if (destination.sameDocument && destination.url === location.href) follow();
  });
}
