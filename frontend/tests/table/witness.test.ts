import { describe, expect, test } from "vitest";
import { keep } from "../../src/browser/storage";
import type { Proof, SeatView, Update } from "../../src/net/messages";
import { verdictOf } from "../../src/table/fair/check";
import { noteOn, notesOn } from "../../src/table/fair/notes";
import { dealtTo, hash, shuffled } from "../../src/table/fair/shuffle";
import { followsFrom, type Sighting, sightingOf } from "../../src/table/fair/sighting";
import { Witness } from "../../src/table/fair/witness";
import { UPDATES } from "../support/recorded-hand";

const SECRET = "5".repeat(64);
const FRIENDS_SALT = "8".repeat(32);
const [DRAWN, DEALT, ENDED] = [UPDATES[0], UPDATES[1], UPDATES[UPDATES.length - 1]];

describe("the shuffle", () => {
  test("accounts for a hand that the server dealt, with its seed only", () => {
    expect(sightingOf(ENDED.view).held.length).toBeGreaterThanOrEqual(40);
    expect(followsFrom("55", sightingOf(ENDED.view))).toBe(true);
    expect(followsFrom("56", sightingOf(ENDED.view))).toBe(false);
  });

  test("notices a spare deck's card that is not the seed's", () => {
    const withSpare = (spare: string) => followsFrom("55", { ...sightingOf(ENDED.view), spare });
    expect([withSpare("JD"), withSpare("TH")]).toEqual([true, false]);
  });

  // As the server deals seed 22 with seat 1 as voorhand.
  const [first, last, turned, bottom] = ["9D JS AD TS 7D QC", "7H AS 7S", "KD", "JC"];
  const swapped = `${first} ${last}`.replace(`7${turned[1]}`, turned);
  test.each<[string, string, Partial<Sighting["stock"]>, boolean]>([
    ["all passed", first, { bottom: null }, true],
    ["more cards though all passed", `${first} ${last}`, { bottom: null }, false],
    ["played", `${first} ${last}`, {}, true],
    ["swapped", swapped, { swapper: 0 }, true],
    ["the turned card without a swap", swapped, {}, false],
    ["the seven kept after a swap", `${first} ${last}`, { swapper: 0 }, false],
    ["another turned card", first, { turned: bottom }, false],
    ["another bottom card", first, { bottom: turned }, false],
  ])("in Klaberjass: %s", (_, cards, change, fits) => {
    const held = cards.split(" ").map((card) => ({ seat: 0, card }));
    const stock = { turned, bottom, swapper: null, ...change };
    expect(followsFrom("22", { game: "klaberjass", voorhand: 1, held, spare: null, stock })).toBe(fits);
  });
});

/** The recorded hand's view, with the cards of `seed` in it. */
function redealt(view: SeatView, seed: string): SeatView {
  const course = view.course as NonNullable<SeatView["course"]>;
  const hands = [0, 1, 2, 3].map((seat) => dealtTo(seat, shuffled(seed), view.game, course.voorhand));
  const tricks = course.tricks.map((trick, number) => ({
    ...trick,
    cards: trick.cards.map(({ seat }) => ({ seat, card: hands[seat][number] })),
  }));
  return { ...view, dealt: hands[0], course: { ...course, announcements: null, tricks } };
}

/** What a server, or the way to it, may do to a hand. */
interface Twists {
  people?: number;
  salts?: (own: string) => string[];
  secret?: string;
  seed?: string;
  firstShown?: string;
  played?: string;
  withheld?: true;
  afterAsking?: (witness: Witness, drawn: Update) => Witness | undefined;
}

let games = 0;

function findingsAfter(twists: Twists) {
  const game = `game ${games++}`;
  const people = twists.people ?? 1;
  const drawn = { ...DRAWN, game, commitment: hash(SECRET) };
  let witness = new Witness();
  witness.see(drawn, people);
  const salt = witness.saltFor(game, drawn.seq) as string;
  witness = twists.afterAsking?.(witness, drawn) ?? witness;

  const [secret, salts] = [twists.secret ?? SECRET, twists.salts?.(salt) ?? [salt]];
  const seed = twists.seed ?? hash([secret, ...salts].join(":"));
  const proof: Proof | null = twists.withheld ? null : { seq: drawn.seq, secret, salts, seed };
  witness.see({ ...DEALT, game, view: redealt(DEALT.view, twists.firstShown ?? seed) }, people);
  for (const update of UPDATES.slice(2, -1)) witness.see({ ...update, game }, people);
  witness.see({ ...ENDED, game, view: redealt(ENDED.view, twists.played ?? seed), proof }, people);
  return noteOn(game, drawn.seq).outcome?.findings;
}

function reloaded(_: Witness, drawn: Update): Witness {
  const witness = new Witness();
  witness.see(drawn, 1);
  return witness;
}

describe("a witness", () => {
  test.each<[string, Twists]>([
    ["alone", {}],
    ["among friends", { people: 2, salts: (own) => [own, FRIENDS_SALT].sort() }],
    ["across a reload", { afterAsking: reloaded }],
  ])("finds an honest deal fair, %s", (_, twists) => {
    expect(findingsAfter(twists)).toEqual({ commitment: true, salt: true, seed: true, cards: true });
  });

  test.each<[string, string, Twists]>([
    ["another secret", "commitment", { secret: "6".repeat(64) }],
    ["no proof", "commitment", { withheld: true }],
    [
      "a second commitment, made after the salt",
      "commitment",
      {
        secret: "6",
        afterAsking: (witness, drawn) => void witness.see({ ...drawn, commitment: hash("6") }, 1),
      },
    ],
    ["a salt left out", "salt", { salts: () => [] }],
    ["a salt of the server's own", "seed", { salts: (own) => [own, FRIENDS_SALT].sort() }],
    [
      "an order of the server's own",
      "seed",
      { people: 2, salts: (own) => [own, FRIENDS_SALT].sort().reverse() },
    ],
    ["a padded salt", "seed", { people: 2, salts: (own) => [own, `${FRIENDS_SALT}:1`].sort() }],
    ["a seed of the server's own", "seed", { seed: hash("chosen") }],
    ["other cards at first", "cards", { firstShown: "other" }],
    ["other cards played", "cards", { played: "other" }],
  ])("fails %s at the %s", (_, step, twists) => {
    const findings = findingsAfter(twists);
    expect(Object.entries(findings ?? {}).filter(([, found]) => found === false)).toEqual([[step, false]]);
    expect(verdictOf(findings)).toBe("failed");
  });

  test.each<[string, Twists["afterAsking"]]>([
    [
      "skips the deal that was asked for",
      (witness, drawn) => void witness.see({ ...DEALT, game: drawn.game, seq: drawn.seq + 2 }, 1),
    ],
    [
      "hangs up and promises anew, to get a second salt",
      (_, drawn) => reloaded(_, { ...drawn, seq: drawn.seq + 2, commitment: hash("6") }),
    ],
  ])("fails a server that %s", (_, afterAsking) => {
    expect(verdictOf(findingsAfter({ afterAsking }))).toBe("failed");
  });

  test("fails a proof that is shown for a second hand, and keeps the first hand's mark", () => {
    findingsAfter({});
    const game = `game ${games - 1}`;
    const proof = noteOn(game, DRAWN.seq).outcome?.proof as Proof;
    const ended = { ...ENDED, game, view: redealt(ENDED.view, proof.seed), proof, commitment: null };
    const verdicts = () =>
      notesOn(game).flatMap(({ outcome }) => (outcome ? verdictOf(outcome.findings) : []));
    new Witness().see(ended, 1);
    expect(verdicts()).toEqual(["fair"]);
    new Witness().see({ ...ended, seq: 2 * ENDED.seq }, 1);
    expect(verdicts()).toEqual(["fair", "failed"]);
  });

  test("raises no alarm over a hand that was played while it was away", () => {
    const witness = new Witness();
    witness.see({ ...DRAWN, game: "away", commitment: hash(SECRET) }, 2);
    witness.saltFor("away", DRAWN.seq);
    witness.doubt();
    witness.see({ ...ENDED, game: "away", proof: null, commitment: hash("6") }, 2);
    expect(notesOn("away").filter((note) => note.outcome)).toEqual([]);
  });

  test("does not blame the server for a salt that may have been lost", () => {
    const findings = findingsAfter({ salts: () => [], afterAsking: (witness) => void witness.doubt() });
    expect(verdictOf(findings)).toBe("partial");
  });

  test("vouches for no commitment once its notes are damaged", () => {
    const afterAsking = () => {
      keep("klaverjas.deals", '[null, 3, {"game"');
      return new Witness();
    };
    expect(findingsAfter({ afterAsking })).toEqual({ commitment: null, salt: null, seed: true, cards: true });
  });

  test("leaves a hand from before commitments unchecked", () => {
    const witness = new Witness();
    for (const update of UPDATES) witness.see({ ...update, game: "old", commitment: null, proof: null }, 1);
    expect(verdictOf(noteOn("old", DRAWN.seq).outcome?.findings)).toBe("unchecked");
  });

  test("makes one fresh salt for each commitment, and none without", () => {
    const witness = new Witness();
    expect(witness.saltFor("one", DRAWN.seq)).toBeUndefined();
    const [one, again, other] = ["one", "one", "other"].map((game) => {
      witness.see({ ...DRAWN, game, commitment: hash(SECRET) }, 1);
      return witness.saltFor(game, DRAWN.seq);
    });
    expect(one).toMatch(/^[0-9a-f]{32}$/);
    expect(again).toBe(one);
    expect(other).not.toBe(one);
  });
});
