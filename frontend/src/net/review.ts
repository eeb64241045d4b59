/** The server's routes for looking back on a finished hand. */
import type { Analysis, HandRecord } from "./messages";

export interface Trouble {
  readonly trouble: "gone" | "busy" | "unreachable";
}

const TROUBLES: Record<number, Trouble["trouble"]> = { 404: "gone", 429: "busy", 503: "busy" };
const TRIES_WHEN_BUSY = 3;
const BUSY_MS = 5000;

async function ask<Answer extends object>(path: string, options: RequestInit): Promise<Answer | Trouble> {
  try {
    const response = await fetch(`_room/review/${path}`, options);
    return response.ok ? await response.json() : { trouble: TROUBLES[response.status] ?? "unreachable" };
  } catch {
    return { trouble: "unreachable" };
  }
}

export const fetchRecord = (game: string, hand: number, signal: AbortSignal) =>
  ask<HandRecord>(`${game}/${hand}`, { signal });

/** The server answers when it is done, or after a few seconds with what it has so far. */
export async function fetchAnalysis(
  game: string,
  hand: number,
  signal: AbortSignal,
): Promise<Analysis | Trouble> {
  for (let tries = 1; ; tries++) {
    const answer = await ask<Analysis>(`${game}/${hand}/analysis`, { signal });
    // Leafing through the hands is enough to keep the server busy for a moment.
    if (!("trouble" in answer) || answer.trouble !== "busy" || tries === TRIES_WHEN_BUSY) return answer;
    await new Promise((resume) => setTimeout(resume, BUSY_MS));
  }
}

export const openPractice = (game: string, hand: number, seq: number) =>
  ask<{ table: string }>(`${game}/${hand}/practice`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ seq }),
  });
