/** This browser's notes on the deals it has witnessed. They outlast a reload, and its tabs share them. */
import { bytesToHex } from "@noble/hashes/utils.js";
import { signal } from "@preact/signals";
import { keep, recall } from "../../browser/storage";
import type { Proof } from "../../net/messages";
import type { Evidence, Findings } from "./check";

export interface Note extends Evidence {
  readonly game: string;
  /** The action number of the deal, or of the draw. */
  readonly seq: number;
  /** How many hands had been scored when it was promised. */
  readonly scored?: number;
  readonly outcome?: {
    /** The action number after the hand's last. */
    readonly seq: number;
    /** Its line on the score sheet; null if all passed. */
    readonly line: number | null;
    readonly proof: Proof | null;
    readonly findings: Findings;
  };
}

/** The draw's action number. */
export const DRAW = 0;

const SALT_BYTES = 16;
export const newSalt = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(SALT_BYTES)));

const STORAGE_KEY = "klaverjas.deals";
const MOST_NOTES = 200;

/** Oldest first. */
export const notes = signal<readonly Note[]>([]);

function read(): readonly Note[] {
  try {
    const stored: Note[] = JSON.parse(recall(STORAGE_KEY) ?? "[]");
    return stored.filter((note) => Array.isArray(note?.sightings));
  } catch {
    return []; // Damaged: those deals go unchecked.
  }
}

export function loadNotes(): void {
  notes.value = read();
}

export const notesOn = (game: string): Note[] => read().filter((note) => note.game === game);

export const noteOn = (game: string, seq: number): Note =>
  notesOn(game).find((note) => note.seq === seq) ?? {
    game,
    seq,
    commitment: null,
    salt: null,
    answered: false,
    sightings: [],
  };

export function write(note: Note): void {
  const others = read().filter(({ game, seq }) => game !== note.game || seq !== note.seq);
  notes.value = [...others, note].slice(-MOST_NOTES);
  keep(STORAGE_KEY, JSON.stringify(notes.value));
}
