import type { GameKind, Move, TableUpdate } from "../../net/game";
import type { ClientMessage, Invited, Pong, PublicUpdate, ServerMessage, Update } from "../../net/messages";
import type { Line, Shown } from "../../pacing/shown";

/** Where a table's game comes from. It speaks the server's language, whether or not a server is behind it. */
export interface TableSource {
  readonly game: GameKind;
  /** No card goes by itself, not even the last: there is something to read first. */
  readonly waitsForEveryCard?: boolean;
  /** The viewer has come to look on. */
  readonly watches?: boolean;
  /** Tells where the game stands, and from then on what happens. Opening it again starts over. */
  open(tell: (news: News) => void): void;
  /** Whether it was taken. The answer comes as news, possibly before this returns. */
  send(request: ClientMessage): boolean;
  close(): void;
}

export type News =
  | Exclude<ServerMessage, Update | PublicUpdate | Invited | Pong>
  | TableUpdate
  | Scene
  | { type: "remark"; line: Line }
  /** The move is allowed, but a teacher wants another. */
  | { type: "rebuke"; move: Move }
  /** The source is out of reach, and tries again by itself. */
  | { type: "lost" };

/** The table at a moment of the source's choosing, with no moves to make. */
export interface Scene {
  type: "scene";
  /** Through whose eyes. */
  seat: number;
  /** Whether that seat is somebody else's. */
  looksOn?: boolean;
  shown: Shown;
  /** Whether the cards jump there rather than travel. */
  cut: boolean;
}
