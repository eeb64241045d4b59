/** The router. The address says which table the page is at and which window is open; nothing else does. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LocationProvider, Router, useLocation } from "preact-iso/router";
import { type Address, type Page, readAddress, urlOf } from "../browser/address";
import type { GameKind } from "../net/game";

export type WindowName =
  | "new-game"
  | "invite"
  | "table"
  | "host"
  | "talk"
  | "qr"
  | "transfer"
  | "arrival"
  | "fair-deal"
  | "sheet"
  | "review"
  | "last-trick"
  | "scoreboard"
  | "login"
  | "roem"
  | "handbook"
  | "music"
  | "settings"
  | "house-rules"
  | "table-rules"
  | "values"
  | "members"
  | "known"
  | "menu"
  | "language";

/** A window, and the place within it. */
export type WindowAddress = `${WindowName}${"" | `/${string}` | `?${string}`}`;

/** What is noted with an entry of the browser's history, where it outlasts a reload. */
interface Note {
  /** The entry was added for a window. Every later window uses it too, so that one Back closes any. */
  forWindows?: boolean;
  /** At a practice table: the token of the real game's. */
  cameFrom?: string | null;
}

const NOWHERE = { page: null, topic: null, token: null, watch: false, window: null };

const note = (): Note => history.state ?? {};
const nameOf = (window: string | null) => window?.split(/[/?]/)[0] ?? null;

/** A link leads to another of the server's pages, so the router takes none of them. */
const NO_LINKS = /$^/;

export const Navigation = ({ children }: { children: ComponentChildren }): VNode => (
  <LocationProvider scope={NO_LINKS}>
    <BackButton />
    {children}
  </LocationProvider>
);

export function useNavigation() {
  const { route } = useLocation();
  const { page, topic, game, token, watch, window } = readAddress();

  function go(change: Partial<Address>, replaces: boolean, noted: Note): void {
    route(urlOf({ ...readAddress(), ...change }, location.search), replaces);
    history.replaceState(noted, "");
  }

  function openWindow(wanted: WindowAddress): void {
    const adds = !note().forWindows && readAddress().window === null;
    go({ window: wanted }, !adds, adds ? { ...note(), forWindows: true } : note());
  }

  /** Not by going back, which takes effect only later and could undo whatever is done next. */
  function closeWindow(): void {
    if (readAddress().window !== null) go({ window: null }, true, note());
  }

  return {
    page,
    atExercise: page === "learn" || page === "puzzles",
    topic,
    game,
    token,
    watch,
    cameFrom: note().cameFrom ?? null,
    /** Without the place within it. */
    openedWindow: nameOf(window),
    openWindow,
    closeWindow,
    toggleWindow: (wanted: WindowAddress) =>
      nameOf(readAddress().window) === nameOf(wanted) ? closeWindow() : openWindow(wanted),
    /** With null, back to the viewer's own game. */
    goToTable: (to: string | null, cameFrom?: string | null) =>
      go({ ...NOWHERE, token: to }, Boolean(note().forWindows), { cameFrom }),
    goTo: (place: Partial<Address>) => go({ ...NOWHERE, ...place }, Boolean(note().forWindows), {}),
    /** The viewer's own game waits. */
    goToPage: (to: Page, about: string | null = null) =>
      go({ ...NOWHERE, page: to, topic: about }, Boolean(note().forWindows), {}),
    /** The game that is left waits. */
    switchTo: (other: GameKind) => go({ ...NOWHERE, game: other }, true, {}),
  };
}

/** Matches its routes against the window's part of the address. */
export function WindowRouter({ children }: { children: VNode[] }): VNode {
  const whole = useLocation();
  const [path, search] = (readAddress().window ?? "").split("?");
  const part = {
    ...whole,
    path: `/${path.split("/").map(encodeURIComponent).join("/")}`,
    query: Object.fromEntries(new URLSearchParams(search)),
  };
  return (
    <LocationProvider.ctx.Provider value={part}>
      <Router>{children}</Router>
    </LocationProvider.ctx.Provider>
  );
}

/** In place of a window whose subject is gone, so that it does not spring open again with the next one. */
export function NoWindow(): null {
  const { closeWindow } = useNavigation();
  useLayoutEffect(closeWindow, []);
  return null;
}

/** Back and Forward leave the view and the language as they are, and skip a window that was closed. */
function BackButton(): null {
  const { openedWindow } = useNavigation();
  const leaving = useRef({ search: "", isSpent: false });
  leaving.current = { search: location.search, isSpent: Boolean(note().forWindows) && !openedWindow };
  useLayoutEffect(() => {
    const arrive = () => {
      history.replaceState(history.state, "", urlOf(readAddress(), leaving.current.search));
      if (leaving.current.isSpent) history.back();
    };
    addEventListener("popstate", arrive);
    return () => removeEventListener("popstate", arrive);
  }, []);
  return null;
}
