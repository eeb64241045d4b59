/** What the room's address says, so that a reload comes back to it. */
import { GAME_KINDS, type GameKind } from "../net/game";
import { VARIANTS } from "../net/rulebook";

const PAGES = ["learn", "puzzles", "daily", "tables"] as const;
export type Page = (typeof PAGES)[number];

export interface Address {
  /** Null at a game's own page. */
  readonly page?: Page | null;
  /** On that page: the lesson, the puzzles' theme, or the day. */
  readonly topic?: string | null;
  readonly game: GameKind;
  /** The token of a table of friends or a practice table; null at the viewer's own game. */
  readonly token: string | null;
  /** At that table: to look on, and not for a chair. */
  readonly watch?: boolean;
  /** The window that the viewer has opened, and the place within it: "handbook/roem/stuk". */
  readonly window: string | null;
}

export function readAddress({
  pathname,
  search,
}: Pick<URL, "pathname" | "search"> = location): Required<Address> {
  const query = new URLSearchParams(search);
  const game = GAME_KINDS.find((kind) => pathname.endsWith(`/${VARIANTS[kind].page}`)) ?? GAME_KINDS[0];
  const page = PAGES.find((name) => pathname.endsWith(`/${name}`)) ?? null;
  return {
    page,
    topic: query.get("topic"),
    game,
    token: query.get("table"),
    watch: query.has("watch"),
    window: query.get("window"),
  };
}

/** Whatever else `search` says, such as the view and the language, stays in force. */
export function urlOf(
  { page, topic = null, game, token, watch, window }: Address,
  search = "",
  root = document.baseURI,
): string {
  const query = new URLSearchParams(search);
  for (const [name, value] of Object.entries({ topic, table: token, watch: watch ? "1" : null, window })) {
    if (value === null) query.delete(name);
    else query.set(name, value);
  }
  const url = new URL(`./${page ?? VARIANTS[game].page}`, root);
  url.search = String(query).replaceAll("%2F", "/");
  return url.href;
}

/** One of the server's own pages, which hands the view and the tempo on to the next table. */
export function otherPage(path: string): string {
  const kept = [...new URLSearchParams(location.search)].filter(
    ([name]) => name === "view" || name === "tempo",
  );
  return kept.length ? `${path}?${new URLSearchParams(kept)}` : path;
}
