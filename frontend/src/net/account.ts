/** The server's routes for logging in and out, and for the scoreboard. */

export interface Me {
  readonly kind: "guest" | "vip" | "member";
  readonly name: string | null;
  readonly target: number;
}

export interface Scoreboard {
  readonly month: string;
  readonly entries: readonly { name: string; vip: boolean; score: number; difference: number }[];
  readonly earlier: string | null;
  readonly later: string | null;
  readonly partner: string;
  /** Which entry is the viewer's. */
  readonly own: number | null;
}

export type Failure = "wrong" | "throttled" | "unreachable";

const FAILURES: Record<number, Failure> = { 401: "wrong", 429: "throttled" };

async function ask<Answer extends object>(path: string, body?: object): Promise<Answer | Failure> {
  const headers = { "Content-Type": "application/json" };
  try {
    const response = await fetch(path, body && { method: "POST", headers, body: JSON.stringify(body) });
    return response.ok ? await response.json() : (FAILURES[response.status] ?? "unreachable");
  } catch {
    return "unreachable";
  }
}

/** This also rids the browser of the cookie of a session that has ended. */
export const fetchMe = () => ask<Me>("api/me");
export const logIn = (login: string) => ask<Me>("api/vip/login", { login });
export const logOut = () => ask<Me>("api/vip/logout", {});
export const fetchScoreboard = (month: string) => ask<Scoreboard>(`_room/scoreboard?month=${month}`);
