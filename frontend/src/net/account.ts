/** The server's routes for logging in and out, and for the scoreboard. */
import { answerTo, type Models, server } from "./http";

export type Me = Models["Me"];
export type Scoreboard = Models["RoomScoreboard"];
export type Failure = "wrong" | "throttled" | "unreachable";

const FAILURES: Record<number, Failure> = { 401: "wrong", 429: "throttled" };

const orFailure = <Answer extends object>(answer: Answer | number): Answer | Failure =>
  typeof answer === "number" ? (FAILURES[answer] ?? "unreachable") : answer;

/** This also rids the browser of the cookie of a session that has ended. */
export const fetchMe = () => answerTo(server().GET("/api/me")).then(orFailure);
export const logIn = (login: string) =>
  answerTo(server().POST("/api/vip/login", { body: { login } })).then(orFailure);
export const logOut = () => answerTo(server().POST("/api/vip/logout")).then(orFailure);
export const fetchScoreboard = (month: string) =>
  answerTo(server().GET("/_room/scoreboard", { params: { query: { month } } })).then(orFailure);
