/** A page follows what others enter, and says so when it cannot. */
import { ask, contest, inTurn, show } from "./showing";

const EVERY_MS = 3000;
// There are as many of these as people in the hall.
const OWN_PAGE_MS = 7000;

export function followChanges(): void {
  const pause = document.querySelector(".own") ? OWN_PAGE_MS : EVERY_MS;
  const look = async () => {
    if (!document.hidden) await inTurn(refresh);
    setTimeout(look, pause);
  };
  setTimeout(look, pause);
}

async function refresh(): Promise<void> {
  const { ask: address, edition } = contest()?.dataset ?? {};
  if (!address) return;
  let isInTouch = false;
  try {
    const answer = await ask(address);
    isInTouch = answer.ok;
    if (answer.ok && (await answer.json()) !== edition) {
      const page = await ask(location.href);
      if (page.ok) show(await page.text());
    }
  } catch {
    isInTouch = false;
  }
  document.getElementById("lost")?.toggleAttribute("hidden", isInTouch);
}
