/** Joins the connection, the pacer and the state, and turns what the viewer does into requests. */
import { batch } from "@preact/signals";
import { Connection } from "./net/connection";
import type { ClientMessage, Refused, SeatView, ServerMessage, Tip } from "./net/messages";
import { Pacer } from "./pacing/pacer";
import { type GameKind, gameKind } from "./state/game-kind";
import { preferences } from "./state/preferences";
import { awaitingServer, link, mayAct, pointedAt, remark, shown, tip } from "./state/signals";
import { addressOf, kindInAddress, tableToken, tokenInAddress } from "./state/table";
import type { Tableau } from "./state/tableau";

export type Move = SeatView["legal"][number];

/** The stage, as far as a session needs it. */
export interface TableTop {
  show(tableau: Tableau, cut: boolean): void;
  shake(card: string): void;
}

export class Session {
  tableTop: TableTop | null = null;

  readonly pacer = new Pacer((next, cut) => {
    const before = shown.value;
    batch(() => {
      shown.value = next;
      remark.value = tip.value = null;
    });
    if (cut || next.tableau !== before.tableau) this.tableTop?.show(next.tableau, cut);
  });

  private readonly connection = new Connection(
    {
      received: (message) => this.receive(message),
      lost: () => {
        link.value = "lost";
        awaitingServer.value = false;
      },
    },
    (): Record<string, string> =>
      tableToken.value === null ? { game: gameKind.value } : { table: tableToken.value },
  );

  constructor() {
    this.readAddress();
    window.addEventListener("popstate", () => {
      if (tokenInAddress() === tableToken.value) return;
      this.readAddress();
      this.connect();
    });
  }

  connect(): void {
    link.value = "connecting";
    this.connection.open();
  }

  receive(message: ServerMessage): void {
    if (message.type === "pong") return;
    batch(() => {
      awaitingServer.value = false;
      link.value = message.type === "dismissed" ? message.reason : "open";
      if (message.type === "update") gameKind.value = message.view.game;
      if (message.type === "update" || message.type === "vacant") this.pacer.receive(message);
      else if (message.type === "tip") this.advised(message);
      else if (message.type === "refused") this.refused(message);
    });
    if (document.hidden) this.pacer.catchUp();
  }

  newGame(): void {
    this.send({ type: "new-game", replacing: shown.value.game, level: preferences.value.level });
  }

  /** The Yes or OK of the game's window. */
  proceed(): void {
    if (!this.pacer.proceed()) this.act((at) => ({ type: "deal", ...at }));
  }

  /** Makes one of the view's legal moves. */
  move(move: Move): void {
    this.act((at) => ({ type: "move", move, ...at }));
  }

  /** Goes over to the other game without loading the room again. The one that is left waits. */
  switchTo(kind: GameKind): void {
    history.replaceState(null, "", addressOf(kind, null, location.search));
    this.readAddress();
    this.connect();
  }

  /** Goes to a table of friends or a practice table, or with null back to the viewer's own game. */
  goToTable(token: string | null): void {
    history.pushState(null, "", addressOf(kindInAddress(), token, location.search));
    this.readAddress();
    this.connect();
  }

  askTip(): void {
    this.act((at) => ({ type: "tip", ...at }));
  }

  /** A click or tap on a card, or beside the cards. By preference, the first one only lifts it. */
  tapCard(card: string | null): void {
    const lifts = preferences.value.tap === "lift" && card !== pointedAt.value;
    if (card === null || (lifts && !shown.value.view?.refusals[card])) pointedAt.value = card;
    else this.playCard(card);
  }

  /** Plays the card, or shakes it and gives the rule that the server has listed against it. */
  playCard(card: string): void {
    const { view } = shown.value;
    if (!view || !mayAct.value) return;
    const move = view.legal.find((each) => each.type === "play" && each.card === card);
    if (move) {
      pointedAt.value = null;
      this.move(move);
      return;
    }
    const code = view.refusals[card] ?? (view.phase === "play" ? "not-your-turn" : "wrong-phase");
    remark.value = { key: `refusal.${code}`, suit: view.course?.trick[0]?.card[1] };
    this.tableTop?.shake(card);
  }

  private readAddress(): void {
    gameKind.value = kindInAddress();
    tableToken.value = tokenInAddress();
  }

  private act(request: (at: { game: string; seq: number }) => ClientMessage): void {
    const { game, seq } = shown.value;
    if (game !== null && mayAct.value) this.send(request({ game, seq }));
  }

  private send(message: ClientMessage): void {
    if (!awaitingServer.value) awaitingServer.value = this.connection.send(message);
  }

  private advised(advice: Tip): void {
    if (advice.seq !== shown.value.seq) return;
    remark.value = null;
    tip.value = advice;
    if (advice.move.type === "play") pointedAt.value = advice.move.card;
  }

  private refused({ code }: Refused): void {
    remark.value = { key: `refusal.${code}` };
    // We are out of step with the server, and a new connection begins with where the game stands.
    if (code === "stale" || code === "no-game") this.connect();
  }
}
