/** Joins the connection, the pacer and the state, and turns what the viewer does into requests. */
import { batch } from "@preact/signals";
import { Connection } from "./net/connection";
import type { ClientMessage, NameTrump, Refused, ServerMessage } from "./net/messages";
import { Pacer } from "./pacing/pacer";
import { preferences } from "./state/preferences";
import { awaitingServer, link, mayAct, pointedAt, remark, shown, tip } from "./state/signals";
import type { Tableau } from "./state/tableau";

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

  private readonly connection = new Connection({
    received: (message) => this.receive(message),
    lost: () => {
      link.value = "lost";
      awaitingServer.value = false;
    },
  });

  connect(): void {
    link.value = "connecting";
    this.connection.open();
  }

  receive(message: ServerMessage): void {
    if (message.type === "pong") return;
    batch(() => {
      awaitingServer.value = false;
      link.value = message.type === "dismissed" ? message.reason : "open";
      if (message.type === "update" || message.type === "vacant") this.pacer.receive(message);
      else if (message.type === "tip") tip.value = message.seq === shown.value.seq ? message : null;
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

  nameTrump(suit: NameTrump["suit"]): void {
    this.act((at) => ({ type: "trump", suit, ...at }));
  }

  kraak(raises: boolean): void {
    this.act((at) => ({ type: "kraak", raises, ...at }));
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
    if (view.legal.some((move) => move.type === "play" && move.card === card)) {
      pointedAt.value = null;
      this.act((at) => ({ type: "play", card, ...at }));
      return;
    }
    const code = view.refusals[card] ?? (view.phase === "play" ? "not-your-turn" : "wrong-phase");
    remark.value = { key: `refusal.${code}`, suit: view.course?.trick[0]?.card[1] };
    this.tableTop?.shake(card);
  }

  private act(request: (at: { game: string; seq: number }) => ClientMessage): void {
    const { game, seq } = shown.value;
    if (game !== null && mayAct.value) this.send(request({ game, seq }));
  }

  private send(message: ClientMessage): void {
    if (!awaitingServer.value) awaitingServer.value = this.connection.send(message);
  }

  private refused({ code }: Refused): void {
    remark.value = { key: `refusal.${code}` };
    // We are out of step with the server, and a new connection begins with where the game stands.
    if (code === "stale" || code === "no-game") this.connect();
  }
}
