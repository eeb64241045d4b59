import { Connection } from "../../net/connection";
import type { GameKind } from "../../net/game";
import type { ClientMessage, ServerMessage } from "../../net/messages";
import { Witness } from "../fair/witness";
import type { News, TableSource } from "./source";

/** A table on the server, whose deals this browser witnesses. */
export class LiveSource implements TableSource {
  private readonly witness = new Witness();
  private readonly connection: Connection;
  private tell: (news: News) => void = () => {};
  private people = 1;
  /** How many may have sent a salt for this hand: some may have left since. Null if the deal was not seen. */
  private mostPeople: number | null = null;
  private chairs = 1;

  /** Without a `token` it is the viewer's own game. `onInvited` gets that of a table which they have opened. */
  constructor(
    readonly game: GameKind,
    token: string | null,
    private readonly onInvited: (token: string) => void,
  ) {
    const lost = () => {
      this.witness.doubt();
      this.tell({ type: "lost" });
    };
    this.connection = new Connection(
      { received: (message) => this.receive(message), lost },
      token === null ? { game } : { table: token },
    );
  }

  open(tell: (news: News) => void): void {
    this.tell = tell;
    this.witness.doubt();
    this.connection.open();
  }

  send(request: ClientMessage): boolean {
    if (request.type !== "deal") return this.connection.send(request);
    return this.connection.send({ ...request, salt: this.witness.saltFor(request.game, request.seq) });
  }

  close(): void {
    this.witness.doubt();
    this.connection.close();
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "pong":
        return;
      case "invited":
        this.onInvited(message.table);
        return;
      case "seating":
        this.chairs = message.chairs.length;
        this.people = message.chairs.filter((chair) => chair.presence !== "computer").length;
        if (this.mostPeople !== null) this.mostPeople = Math.max(this.mostPeople, this.people);
        if (message.seat === null) this.witness.doubt();
        break;
      case "update":
        if (message.events.length === 0) this.mostPeople = null;
        this.witness.see(message, this.mostPeople ?? this.chairs);
        if (message.commitment) this.mostPeople = this.people;
        break;
      case "public-update":
        this.tell({ ...message, type: "update" });
        return;
      case "refused":
      case "dismissed":
        this.witness.doubt();
    }
    this.tell(message);
  }
}
