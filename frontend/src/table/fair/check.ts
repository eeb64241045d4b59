/** Holds the server's proof of a deal against what this browser noted before it, and saw after it. */
import type { Proof } from "../../net/messages";
import { hash } from "./shuffle";
import { followsFrom, type Sighting } from "./sighting";

export interface Evidence {
  /** Noted before the salt was made. */
  readonly commitment: string | null;
  readonly salt: string | null;
  /** Whether the deal came in answer to the salt. Otherwise the salt may never have arrived. */
  readonly answered: boolean;
  readonly sightings: readonly Sighting[];
}

export const STEPS = ["commitment", "salt", "seed", "cards"] as const;
/** Null where this browser cannot tell. */
export type Findings = Readonly<Record<(typeof STEPS)[number], boolean | null>>;
type Verdict = "fair" | "partial" | "unchecked" | "failed";

/** For a hand that had a commitment, and ended without a proof. */
export const WITHHELD: Findings = { commitment: false, salt: null, seed: null, cards: null };

export function check({ secret, salts, seed }: Proof, evidence: Evidence, people: number): Findings {
  const { commitment, salt, answered, sightings } = evidence;
  // An order of its own, or a salt of its own, would let the server choose among deals.
  const leavesNoChoice =
    salts.length <= people &&
    salts.every((each, at) => /^[0-9a-f]{32}$/.test(each) && (at === 0 || salts[at - 1] <= each));
  const salted = salt !== null && salts.includes(salt);
  return {
    commitment: commitment === null ? null : hash(secret) === commitment,
    salt: salted || answered ? salted : null,
    seed: leavesNoChoice && hash([secret, ...salts].join(":")) === seed,
    cards: sightings.every((sighting) => followsFrom(seed, sighting)),
  };
}

export function verdictOf(findings: Findings | undefined): Verdict {
  if (!findings) return "unchecked";
  const found = Object.values(findings);
  if (found.includes(false)) return "failed";
  return found.includes(null) ? "partial" : "fair";
}
