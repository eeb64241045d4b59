/** Joins the connection, the pacer and the state, and turns what the viewer does into requests. */
import { batch } from "@preact/signals";
import { addressOf, kindInAddress, tableToken, tokenInAddress } from "../browser/address";
import { preferences } from "../browser/preferences";
import { Connection } from "../net/connection";
import type { ClientMessage, Company, Refused, SeatView, ServerMessage, Tip, Update } from "../net/messages";
import { Pacer } from "../pacing/pacer";
import type { Shown } from "../pacing/shown";
import type { Tableau } from "../pacing/tableau";
import { Witness } from "./fair/witness";
import { type GameKind, gameKind } from "./game-kind";
import { nextRules } from "./house-rules";
import { castSeenFrom, company, inLobby, lobbySeat } from "./seating";
import {
  awaitingServer,
  link,
  mayAct,
  OWN_TABLE,
  paused,
  pointedAt,
  remark,
  shown,
  terms,
  tip,
} from "./signals";

export type Move = SeatView["legal"][number];

/** The stage, as far as a session needs it. */
export interface TableTop {
  show(tableau: Tableau, cut: boolean): void;
  shake(card: string): void;
}

const chosenTerms = () => ({ level: preferences.value.level, rules: nextRules() });

/** Names are not paced: a latecomer's is shown at once. */
function present(next: Shown): void {
  const seat = next.view?.seat ?? lobbySeat.value;
  shown.value = { ...next, cast: castSeenFrom(seat, company.value?.cast ?? next.cast) };
}

export class Session {
  tableTop: TableTop | null = null;
  private readonly witness = new Witness();

  readonly pacer = new Pacer((next, cut) => {
    const before = shown.value;
    batch(() => {
      present(next);
      remark.value = tip.value = null;
    });
    if (cut || next.tableau !== before.tableau) this.tableTop?.show(next.tableau, cut);
  });

  private readonly connection = new Connection(
    {
      received: (message) => this.receive(message),
      lost: () => {
        this.witness.doubt();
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
    this.witness.doubt();
    link.value = "connecting";
    this.connection.open();
  }

  receive(message: ServerMessage): void {
    if (message.type === "pong") return;
    batch(() => {
      // News of the company is no answer to a move.
      if (message.type !== "company" || !shown.value.view?.legal.length) awaitingServer.value = false;
      switch (message.type) {
        case "update":
          this.admitted();
          return this.updated(message);
        case "vacant":
          this.admitted();
          terms.value = OWN_TABLE;
          return this.pacer.receive(message);
        case "company":
          return this.companyChanged(message);
        case "invited":
          return this.goToTable(message.table);
        case "tip":
          return this.advised(message);
        case "refused":
          return this.refused(message);
        case "paused":
          paused.value = message.paused;
          return;
        case "dismissed":
          this.witness.doubt();
          link.value = message.reason;
      }
    });
    if (document.hidden) this.pacer.catchUp();
  }

  /** At a link that has led nowhere, it goes back to the viewer's own game. */
  newGame(): void {
    if (tableToken.value !== null) this.goToTable(null);
    else this.send({ type: "new-game", replacing: shown.value.game, ...chosenTerms() });
  }

  /** The Yes or OK of the game's window. */
  proceed(): void {
    if (this.pacer.proceed()) return;
    this.act((at) => ({ type: "deal", ...at, salt: this.witness.saltFor(at.game, at.seq) }));
  }

  /** Opens a table of friends and goes there. The viewer's own game waits. */
  invite(name: string): void {
    this.send({ type: "invite", name, ...chosenTerms() });
  }

  /** Takes a free chair, or changes the name on one's own. It holds up no click that follows. */
  sit(seat: number, name: string): void {
    this.connection.send({ type: "sit", seat, name });
  }

  start(): void {
    this.send({ type: "start" });
  }

  rematch(): void {
    this.act((at) => ({ type: "rematch", ...at }));
  }

  takeSeatBack(): void {
    this.pacer.catchUp();
    this.connection.send({ type: "back" });
  }

  /** Tells the friends, so that they need not wait, and goes to the viewer's own game or another table. */
  leave(token: string | null = null): void {
    if (company.value?.seat != null) this.connection.send({ type: "stand" });
    this.goToTable(token);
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
    company.value = null;
  }

  private act(request: (at: { game: string; seq: number }) => ClientMessage): void {
    const { game, seq } = shown.value;
    if (game !== null && mayAct.value) this.send(request({ game, seq }));
  }

  private send(message: ClientMessage): void {
    if (!awaitingServer.value) awaitingServer.value = this.connection.send(message);
  }

  /** The server has let us in. If its database is away it says so next. */
  private admitted(): void {
    if (link.value !== "open") paused.value = false;
    link.value = "open";
  }

  private updated(update: Update): void {
    const people = company.value?.chairs.filter((chair) => chair.presence !== "computer").length;
    this.witness.see(update, people ?? 1);
    gameKind.value = update.view.game;
    terms.value = update.terms;
    this.pacer.keepsUp = update.terms.shared;
    this.pacer.receive(update);
  }

  private companyChanged(table: Company): void {
    company.value = { ...table, heardAt: performance.now() };
    if (inLobby.value) {
      this.admitted();
      gameKind.value = table.kind;
      terms.value = table.terms;
      this.pacer.receive({ type: "vacant", cast: table.cast });
    } else if (shown.value.game === table.game) present(shown.value);
  }

  private advised(advice: Tip): void {
    if (advice.seq !== shown.value.seq) return;
    remark.value = null;
    tip.value = advice;
    if (advice.move.type === "play") pointedAt.value = advice.move.card;
  }

  private refused({ code }: Refused): void {
    remark.value = { key: `refusal.${code}` };
    this.witness.doubt();
    // Among friends it is usual to be overtaken. Otherwise we are out of step with the server, and a new
    // connection begins with where the game stands.
    if (code === "no-game" || (code === "stale" && !company.value)) this.connect();
  }
}
