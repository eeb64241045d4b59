/** The server's routes for the viewer's own games, and for the deals of the day. */
import { answerTo, type Models, server } from "./http";

export type Luck = Models["Luck"];
export type Daily = Models["RoomDaily"];
export type DealResult = Models["DealResult"];
export type OwnResult = Models["OwnResult"];

export const fetchOwnGames = () => answerTo(server().GET("/api/me/games"));

/** The server answers when a master has played the cards, or after some seconds without that. */
export const fetchLuck = (game: string) =>
  answerTo(server().GET("/_room/games/{game}/luck", { params: { path: { game } } }));

/** `wait` is for the computer players' results, some seconds at most. */
export const fetchDaily = (day: string | null, wait: boolean) =>
  answerTo(server().GET("/_room/daily", { params: { query: { day: day ?? undefined, wait } } }));
