import { Connection } from "../../net/connection";
import type { GameKind } from "../../net/game";
import type { ClientMessage, ServerMessage } from "../../net/messages";
import { DrawWitness } from "../fair/draw-witness";
import { Witness } from "../fair/witness";
import type { News, TableSource } from "./source";

/** The viewer's own game, a table by its link's token, or the viewer's table with the deals of a day. */
type Place = { game: GameKind } | { table: string; watch?: string } | { day: string };

/** A table on the server, whose deals this browser witnesses. */
export class LiveSource implements TableSource {
  readonly watches: boolean;
  private readonly witness = new Witness();
  private readonly drawWitness: DrawWitness;
  private readonly connection: Connection;
  private tell: (news: News) => void = () => {};
  private people = 1;
  /** How many may have sent a salt for this hand: some may have left since. Null if the deal was not seen. */
  private mostPeople: number | null = null;
  private chairs = 1;

  /** `onInvited` gets the token of a table which the viewer has opened. */
  constructor(
    readonly game: GameKind,
    place: Place,
    private readonly onInvited: (token: string) => void,
  ) {
    this.watches = "watch" in place;
    this.drawWitness = new DrawWitness(Object.values(place)[0]);
    const lost = () => {
      this.doubt();
      this.tell({ type: "lost" });
    };
    this.connection = new Connection({ received: (message) => this.receive(message), lost }, place);
  }

  open(tell: (news: News) => void): void {
    this.tell = tell;
    this.doubt();
    this.connection.open();
  }

  send(request: ClientMessage): boolean {
    if (request.type === "new-game" || request.type === "rematch") {
      const isSent = this.connection.send({ ...request, salt: this.drawWitness.cut() });
      if (!isSent) this.drawWitness.doubt();
      return isSent;
    }
    if (request.type !== "deal") return this.connection.send(request);
    return this.connection.send({ ...request, salt: this.witness.saltFor(request.game, request.seq) });
  }

  close(): void {
    this.doubt();
    this.connection.close();
  }

  private doubt(): void {
    this.witness.doubt();
    this.drawWitness.doubt();
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "pong":
        return;
      case "invited":
        this.onInvited(message.table);
        return;
      case "vacant":
        this.drawWitness.doubt();
        this.drawWitness.promised(message.draw_commitment);
        break;
      case "seating": {
        const salt = this.drawWitness.seeSeating(message);
        if (salt) this.connection.send({ type: "cut", salt });
        this.chairs = message.chairs.length;
        this.people = message.chairs.filter((chair) => chair.presence !== "computer").length;
        if (this.mostPeople !== null) this.mostPeople = Math.max(this.mostPeople, this.people);
        if (message.seat === null) this.witness.doubt();
        break;
      }
      case "update":
        // Its deals have one seal for all, which the day's own window shows.
        if (message.terms.sealed) break;
        this.drawWitness.see(message);
        if (message.events.length === 0) this.mostPeople = null;
        this.witness.see(message, this.mostPeople ?? this.chairs);
        if (message.commitment) this.mostPeople = this.people;
        break;
      case "public-update":
        this.tell({ ...message, type: "update" });
        return;
      case "refused":
        this.doubt();
        break;
      case "dismissed":
        // Two partners have been given their table, to which the same link now leads.
        if (message.reason === "moved") {
          this.open(this.tell);
          return;
        }
        this.doubt();
    }
    this.tell(message);
  }
}
