/** The first seconds are for the files of the game itself. */
const AFTER_MS = 4000;

/** Has the browser keep a page for when the club is out of reach. Plain http has no service workers. */
export function prepareForOffline(): void {
  // A private window may refuse, and then shows its own page instead.
  setTimeout(() => startWorker().catch(() => {}), AFTER_MS);
}

/** Has it keep this very page as well, with the files that it has loaded. */
export async function keepPageForOffline(): Promise<void> {
  try {
    await startWorker();
    const [{ active }] = await Promise.all([navigator.serviceWorker.ready, document.fonts.ready]);
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    active?.postMessage({
      page: location.href,
      files: loaded.filter((file) => /\.(js|css|woff2)$/.test(file)),
    });
  } catch {
    // The page then needs a connection to load, as any other does.
  }
}

async function startWorker(): Promise<void> {
  const address = new URL(`offline.js?language=${document.documentElement.lang}`, document.baseURI);
  await navigator.serviceWorker.register(address);
}
