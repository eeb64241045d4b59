/** Bringing the page up to date with the server's newer one, without touching what somebody is typing. */
import morphdom from "morphdom";

export const contest = (): HTMLElement | null => document.getElementById("contest");

/** Forms with changes that the server has not got, each with a count of them. */
export const unsent = new WeakMap<Element, number>();

const DONE_MS = 5000;
const forgetDone = () => document.getElementById("done")?.replaceChildren();
let doneTimer = setTimeout(forgetDone, DONE_MS);

let lastInLine: Promise<unknown> = Promise.resolve();

/** One request at a time, so that an older page never replaces a newer one. */
export function inTurn(work: () => Promise<void>): Promise<void> {
  const turn = lastInLine.then(work);
  lastInLine = turn.catch(() => {});
  return turn;
}

export const ask = (address: string, options: RequestInit = {}): Promise<Response> => {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), 20_000);
  return fetch(address, { ...options, signal: giveUp.signal });
};

/** `sent` is the form that led to this page, whose folds close. */
export function show(html: string, sent?: HTMLFormElement): void {
  const [shown, next] = [contest(), new DOMParser().parseFromString(html, "text/html")];
  const newer = next.getElementById("contest");
  if (!shown || !newer) return;
  document.title = next.title;
  morphdom(shown, newer, {
    onBeforeElUpdated(old, coming) {
      if (old instanceof HTMLDetailsElement && !(sent && old.contains(sent)))
        coming.toggleAttribute("open", old.open);
      // A result that comes in just as its first figure is to be typed must not pass for seen.
      const isAboutToBeTyped = old !== sent && old.matches("form.result:focus-within");
      if (isAboutToBeTyped) shown.dataset.edition = "";
      return !isAboutToBeTyped && !unsent.has(old) && (old.id !== "done" || sent !== undefined);
    },
  });
  if (sent) {
    clearTimeout(doneTimer);
    doneTimer = setTimeout(forgetDone, DONE_MS);
  }
  shown.dispatchEvent(new Event("shown", { bubbles: true }));
}
