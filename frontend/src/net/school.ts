/** The server's routes for lessons and puzzles. Each gives the HTTP status in place of an answer that fails. */
import type { Move } from "./game";
import { answerTo, type Models, server } from "./http";

export type School = Models["School"];
export type LessonStep = Models["LessonStep"];
export type Puzzle = Models["SetPuzzle"];
export type Answer = Models["Answer"];
export type Count = Models["Count"];
type Theme = Puzzle["theme"];

export const fetchSchool = () => answerTo(server().GET("/_room/school"));
export const fetchLesson = (name: string) =>
  answerTo(server().GET("/_room/school/lessons/{name}", { params: { path: { name } } }));
export const tryStep = (name: string, step: number, move: Move) =>
  answerTo(
    server().POST("/_room/school/lessons/{name}/{step}", {
      params: { path: { name, step } },
      body: { move, is_first: true },
    }),
  );
export const fetchPuzzle = (theme?: Theme | "own") =>
  answerTo(server().GET("/_room/school/puzzle", { params: { query: { theme } } }));
export const tryPuzzle = (name: string, move: Move, isFirst: boolean) =>
  answerTo(
    server().POST("/_room/school/puzzles/{name}", {
      params: { path: { name } },
      body: { move, is_first: isFirst },
    }),
  );
export const openCoachedGame = () => answerTo(server().POST("/_room/school/game"));
