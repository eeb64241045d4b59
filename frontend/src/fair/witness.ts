import { bytesToHex } from "@noble/hashes/utils.js";
import type { Update } from "../net/messages";
import { check, verdictOf, WITHHELD } from "./check";
import { loadNotes, noteOn, write } from "./notes";
import { sightingOf } from "./sighting";

const SALT_BYTES = 16;

/** Follows the updates as they arrive: notes each commitment, makes the salt, and checks each proof. */
export class Witness {
  private latest: Update | null = null;
  /** The deal that this connection has asked for. */
  private asked: number | null = null;
  /** The deal of the hand in progress, if nothing has been missed since its commitment. */
  private following: number | null = null;

  /** `people` is how many may have sent a salt. */
  see(update: Update, people: number): void {
    const previous = update.game === this.latest?.game ? this.latest : null;
    this.latest = update;
    if (!previous) loadNotes();
    if (!previous || update.seq > previous.seq + 1) this.following = this.asked = null;
    else if (previous.commitment && update.seq > previous.seq) this.seeDeal(update, previous.seq);

    if (["hand-over", "game-over"].includes(update.view.phase)) this.seeEnd(update, people);
    if (update.commitment) {
      const note = noteOn(update.game, update.seq);
      // Once the server may know the salt, it is held to its first word.
      if (note.salt === null) write({ ...note, commitment: update.commitment });
    }
  }

  /** None without a commitment. Asking again gives the same one, or the server could choose between them. */
  saltFor(game: string, seq: number): string | undefined {
    const note = noteOn(game, seq);
    if (note.commitment === null) return undefined;
    const salt = note.salt ?? bytesToHex(crypto.getRandomValues(new Uint8Array(SALT_BYTES)));
    write({ ...note, salt });
    this.asked = seq;
    return salt;
  }

  /** The connection broke, or the request was refused: the server cannot be blamed for lacking the salt. */
  doubt(): void {
    if (this.latest && this.asked !== null)
      write({ ...noteOn(this.latest.game, this.asked), answered: false });
    this.asked = null;
  }

  private seeDeal({ game, view, events }: Update, seq: number): void {
    this.following = seq;
    const answered = this.asked === seq && events.length > 0;
    write({ ...noteOn(game, seq), answered, sightings: [sightingOf(view)] });
  }

  private seeEnd({ game, seq, view, proof }: Update, people: number): void {
    const dealt = this.following ?? proof?.seq;
    this.following = this.asked = null;
    if (dealt === undefined) return;
    const note = noteOn(game, dealt);
    if (verdictOf(note.outcome?.findings) === "failed") return;
    const sightings = [...note.sightings, sightingOf(view)];
    const findings = proof ? check(proof, { ...note, sightings }, people) : WITHHELD;
    const line = view.course?.trump ? view.sheet.length - 1 : null;
    write({ ...note, sightings: [], outcome: { seq, line, proof, findings } });
  }
}
