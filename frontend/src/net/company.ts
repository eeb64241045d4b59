/** The server's routes for finding other people. */
import { answerTo, type Models, server } from "./http";

export type ListedTable = Models["ListedTable"];

export const fetchCast = () => answerTo(server().GET("/_room/cast"));
export const fetchOpenTables = () => answerTo(server().GET("/api/tables"));
export const findTable = (body: Models["Search"]) => answerTo(server().POST("/_room/tables/find", { body }));
export const fetchQrCode = (address: string) => answerTo(server().POST("/_room/qr", { body: { address } }));
