import type { TableUpdate } from "../../net/game";
import { check, verdictOf, WITHHELD } from "./check";
import { loadNotes, newSalt, noteOn, notesOn, write } from "./notes";
import { sightingOf } from "./sighting";

/** Follows the updates as they arrive: notes each commitment, makes the salt, and checks each proof. */
export class Witness {
  private latest: TableUpdate | null = null;
  /** The deal that this connection has asked for. */
  private asked: number | null = null;
  /** The deal of the hand in progress, if nothing has been missed since its commitment. */
  private following: number | null = null;

  /** `people` is how many may have sent a salt. */
  see(update: TableUpdate, people: number): void {
    const previous = update.game === this.latest?.game ? this.latest : null;
    this.latest = update;
    if (!previous) loadNotes();
    if (!previous || update.seq > previous.seq + 1) {
      // An unbroken connection is told of every action.
      if (previous && this.asked !== null) convict(update, this.asked);
      this.following = this.asked = null;
    } else if (previous.commitment && update.seq > previous.seq) this.seeDeal(update, previous.seq);

    if (["hand-over", "game-over"].includes(update.view.phase)) this.seeEnd(update, people);
    if (update.commitment) seeCommitment(update);
  }

  /** None without a commitment. Asking again gives the same one, or the server could choose between them. */
  saltFor(game: string, seq: number): string | undefined {
    const note = noteOn(game, seq);
    if (note.commitment === null) return undefined;
    const salt = note.salt ?? newSalt();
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

  private seeDeal({ game, view, events }: TableUpdate, seq: number): void {
    this.following = seq;
    const answered = this.asked === seq && events.length > 0;
    write({ ...noteOn(game, seq), answered, sightings: [sightingOf(view)] });
  }

  private seeEnd(update: TableUpdate, people: number): void {
    const { game, seq, view, proof } = update;
    const dealt = this.following ?? proof?.seq;
    this.following = this.asked = null;
    if (dealt === undefined) return;
    const note = noteOn(game, dealt);
    if (verdictOf(note.outcome?.findings) === "failed") return;
    const line = view.course?.trump ? view.sheet.length - 1 : null;
    if (note.outcome && note.outcome.seq !== seq) {
      convict(update, seq - 1, line); // an earlier hand's proof, and so its cards
      return;
    }
    const sightings = [...note.sightings, sightingOf(view)];
    const findings = proof ? check(proof, { ...note, sightings }, people) : WITHHELD;
    write({ ...note, sightings: [], outcome: { seq, line, proof, findings } });
  }
}

/** Once the server may know a salt it is held to its first word, also under a later action number. */
function seeCommitment(update: TableUpdate): void {
  const { game, seq, view, commitment } = update;
  const [note, scored] = [noteOn(game, seq), view.sheet.length];
  if (note.salt === null) write({ ...note, commitment, scored });
  // Deals that all passed add nothing to the sheet, and this browser may have been away for them.
  if (view.course && !view.course.trump) return;
  for (const earlier of notesOn(game)) {
    if (earlier.salt && !earlier.outcome && earlier.seq < seq && earlier.scored === scored)
      convict(update, earlier.seq);
  }
}

/** Notes that the server did not make good on a deal. */
function convict({ game, seq }: TableUpdate, dealt: number, line: number | null = null): void {
  write({ ...noteOn(game, dealt), sightings: [], outcome: { seq, line, proof: null, findings: WITHHELD } });
}
