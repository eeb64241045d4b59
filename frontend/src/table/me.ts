import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { fetchMe, type Me } from "../net/account";

/** Who the server takes the viewer to be. */
export const me = signal<Me>({ kind: "guest", name: null, target: 500 });

/** Asks now, and again with each new connection: another tab may have logged in or out meanwhile. */
export async function followMe(link: ReadonlySignal<string>): Promise<void> {
  await refresh();
  effect(() => {
    if (link.value !== "connecting" && link.value !== "lost") void refresh();
  });
}

async function refresh(): Promise<void> {
  const before = me.peek();
  const answer = await fetchMe();
  // An answer that was overtaken by a login or logout is out of date.
  if (typeof answer !== "string" && me.peek() === before) me.value = answer;
}
