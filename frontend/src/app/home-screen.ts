/** The first seconds are for the files of the game itself. */
const AFTER_MS = 4000;

/** Has the browser keep a page for when the club is out of reach. Plain http has no service workers. */
export function prepareForOffline(): void {
  const address = new URL(`offline.js?language=${document.documentElement.lang}`, document.baseURI);
  // A private window may refuse, and then shows its own page instead.
  setTimeout(() => navigator.serviceWorker?.register(address).catch(() => {}), AFTER_MS);
}
