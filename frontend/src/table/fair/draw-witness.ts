/** The draw for the first voorhand is sealed and cut like a deal, but before there is a game to note it under. */
import type { TableUpdate, TableView } from "../../net/game";
import type { Laid, Seating } from "../../net/messages";
import { check, WITHHELD } from "./check";
import { DRAW, newSalt, noteOn, write } from "./notes";
import { drawnFrom, hash } from "./shuffle";

export class DrawWitness {
  /** What the last cut at this table is noted under. It outlasts a reload, and gives no link away. */
  private readonly place: string;
  private commitment: string | null = null;
  /** Whether this connection has sent a salt for that commitment. */
  private hasCut = false;
  private isCutting = false;
  /** How many may send a salt: someone who goes off as the game begins may still have sent one. */
  private people = { before: 1, now: 1, seats: 1 };

  constructor(table: string) {
    this.place = hash(`table ${table}`);
  }

  /** Once the server may know a salt it is held to its word, for as long as the connection lasts. */
  promised(commitment: string | null | undefined): void {
    if (commitment && !this.hasCut) this.commitment = commitment;
  }

  /** Returns the salt to send, if the lobby waits for one. */
  seeSeating({ chairs, draw_commitment, awaits_cut, seat }: Seating): string | undefined {
    const now = chairs.filter((chair) => chair.presence !== "computer").length;
    this.people = { before: draw_commitment ? now : this.people.before, now, seats: chairs.length };
    if (seat === null) this.hasCut = false;
    this.promised(draw_commitment);
    const cuts = awaits_cut && !this.isCutting;
    this.isCutting = awaits_cut;
    return cuts ? this.cut() : undefined;
  }

  /** None without a commitment. Asking again gives the same one, or the server could choose between them. */
  cut(): string | undefined {
    if (this.commitment === null) return undefined;
    const last = noteOn(this.place, DRAW);
    const salt = (last.commitment === this.commitment && last.salt) || newSalt();
    write({ ...last, commitment: this.commitment, salt });
    this.hasCut = true;
    return salt;
  }

  /** The connection broke, or the request was refused: the server cannot be blamed for lacking the salt. */
  doubt(): void {
    this.hasCut = this.isCutting = false;
  }

  see(update: TableUpdate): void {
    const { game, view, terms, draw_commitment } = update;
    if (view.phase === "draw" && !noteOn(game, DRAW).outcome) this.seeDraw(update);
    const isPastTheDraw = terms.shared ? view.phase !== "game-over" : Boolean(draw_commitment);
    if (isPastTheDraw) this.hasCut = false;
    this.promised(draw_commitment);
  }

  private seeDraw({ game, seq, view, events, terms, proof }: TableUpdate): void {
    const isLive = events.length > 0;
    const isOwed = this.hasCut && isLive;
    if (!proof && !isOwed) return;
    const last = noteOn(this.place, DRAW);
    const isOurs = isOwed || (proof && hash(proof.secret) === last.commitment);
    const { commitment, salt } = isOurs ? last : { commitment: null, salt: null };
    // Among friends the host may start before a salt has arrived.
    const evidence = { commitment, salt, answered: isOwed && !terms.shared, sightings: [] };
    const { before, now, seats } = this.people;
    const findings = proof
      ? {
          ...check(proof, evidence, isLive ? Math.max(before, now) : seats),
          cards: isDrawnFrom(proof.seed, view),
        }
      : WITHHELD;
    write({ game, seq: DRAW, ...evidence, outcome: { seq, line: null, proof, findings } });
    // The secret is out, so this salt must not serve again.
    write({ ...last, commitment: null, salt: null });
  }
}

function isDrawnFrom(seed: string, { game, drawn }: TableView): boolean {
  const { rounds, winner } = drawnFrom(seed, game);
  return drawn?.winner === winner && spelt(drawn.rounds) === spelt(rounds);
}

const spelt = (rounds: readonly Laid[][]): string =>
  rounds.map((round) => round.map(({ seat, card }) => seat + card)).join(" ");
