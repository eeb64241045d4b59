/** The server's routes for looking back on a finished hand. */
import { answerTo, type Models, server } from "./http";

export type HandRecord = Models["HandRecord"];
export type HandScore = Models["HandScore"];
export type PastTable = Models["PastTable"];
export type Step = Models["Step"];
export type Judgement = Models["Judgement"];
export type Estimate = Models["Estimate"];

export interface Trouble {
  readonly trouble: "gone" | "busy" | "unreachable";
}

const TROUBLES: Record<number, Trouble["trouble"]> = { 404: "gone", 422: "gone", 429: "busy", 503: "busy" };
const TRIES_WHEN_BUSY = 3;
const BUSY_MS = 5000;

const orTrouble = <Answer extends object>(answer: Answer | number): Answer | Trouble =>
  typeof answer === "number" ? { trouble: TROUBLES[answer] ?? "unreachable" } : answer;

const about = (game: string, hand: number) => ({ path: { game, hand } });

export const fetchPastTable = (game: string, signal: AbortSignal) =>
  answerTo(server().GET("/_room/games/{game}", { params: { path: { game } }, signal })).then(orTrouble);

export const fetchRecord = (game: string, hand: number, signal: AbortSignal) =>
  answerTo(server().GET("/_room/review/{game}/{hand}", { params: about(game, hand), signal })).then(
    orTrouble,
  );

/** The server answers when it is done, or after a few seconds with what it has so far. */
export const fetchAnalysis = (game: string, hand: number, signal: AbortSignal) =>
  patiently(() =>
    answerTo(server().GET("/_room/review/{game}/{hand}/analysis", { params: about(game, hand), signal })),
  );

/** The same for one move of any seat. */
export const fetchWhy = (game: string, hand: number, seq: number) =>
  patiently(() =>
    answerTo(
      server().GET("/_room/review/{game}/{hand}/why/{seq}", { params: { path: { game, hand, seq } } }),
    ),
  );

async function patiently(ask: () => Promise<Models["Analysis"] | number>) {
  for (let tries = 1; ; tries++) {
    const answer = orTrouble(await ask());
    // Leafing through the hands is enough to keep the server busy for a moment.
    if (!("trouble" in answer) || answer.trouble !== "busy" || tries === TRIES_WHEN_BUSY) return answer;
    await new Promise((resume) => setTimeout(resume, BUSY_MS));
  }
}

export const openPractice = (game: string, hand: number, seq: number) =>
  answerTo(
    server().POST("/_room/review/{game}/{hand}/practice", { params: about(game, hand), body: { seq } }),
  ).then(orTrouble);
