/** A page follows what others enter, and says so when it cannot. */
import { ask, contest, inTurn, show } from "./showing";

const EVERY_MS = 3000;

export function followChanges(): void {
  const look = async () => {
    if (!document.hidden) await inTurn(refresh);
    setTimeout(look, EVERY_MS);
  };
  setTimeout(look, EVERY_MS);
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
