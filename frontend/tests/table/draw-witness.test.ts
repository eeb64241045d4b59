import { expect, test } from "vitest";
import type { Seating, Update } from "../../src/net/messages";
import { verdictOf } from "../../src/table/fair/check";
import { DrawWitness } from "../../src/table/fair/draw-witness";
import { DRAW, noteOn } from "../../src/table/fair/notes";
import { drawnFrom, hash } from "../../src/table/fair/shuffle";
import { UPDATES } from "../support/recorded-hand";

const [SECRET, OTHER] = ["5".repeat(64), "6".repeat(64)];

test("the draw goes on through ties as the server's does", () => {
  const { rounds, winner } = drawnFrom("34", "klaverjassen");
  expect([rounds.map((round) => round.map(({ seat, card }) => seat + card).join(" ")), winner]).toEqual([
    ["0KD 1TH 2TS 3JC", "1KS 2KC", "1KH 28H"],
    1,
  ]);
});

const lobby = (secret: string, awaits_cut: boolean) =>
  ({
    seat: 1,
    chairs: [{ presence: "here" }, { presence: "here" }],
    draw_commitment: hash(secret),
    awaits_cut,
  }) as Seating;

/** What a server, or the way to it, may do to a draw. */
interface Twists {
  shared?: true;
  secret?: string;
  salts?: (own: string) => string[];
  shown?: string;
  winner?: true;
  withheld?: true;
  reloaded?: true;
  resealed?: true;
}

let games = 0;

function verdictAfter({ shared, secret = SECRET, ...twists }: Twists) {
  const game = `draw ${games++}`;
  let witness = new DrawWitness(game);
  witness.promised(hash(SECRET));
  let own = (shared ? witness.seeSeating(lobby(SECRET, true)) : witness.cut()) as string;
  if (twists.resealed) {
    witness.seeSeating(lobby(OTHER, false));
    own = witness.seeSeating(lobby(OTHER, true)) as string;
  }
  if (twists.reloaded) witness = new DrawWitness(game);
  const salts = (twists.salts?.(own) ?? [own]).sort();
  const seed = hash([secret, ...salts].join(":"));
  const { rounds, winner } = drawnFrom(twists.shown ?? seed, "klaverjassen");
  const [first] = UPDATES;
  const update: Update = {
    ...first,
    game,
    events: twists.reloaded ? [] : [{ type: "drawn" }],
    terms: { ...first.terms, shared: Boolean(shared) },
    view: { ...first.view, drawn: { rounds, winner: twists.winner ? (winner + 1) % 4 : winner } },
    proof: twists.withheld ? null : { seq: DRAW, secret, salts, seed },
  };
  witness.see(update);
  return verdictOf(noteOn(game, DRAW).outcome?.findings);
}

test.each<[string, Twists, string]>([
  ["an honest draw", {}, "fair"],
  ["a friend's salt too", { shared: true, salts: (own) => [own, "8".repeat(32)] }, "fair"],
  ["a reload before the answer", { reloaded: true }, "fair"],
  ["a game begun elsewhere meanwhile", { reloaded: true, secret: OTHER, salts: () => [] }, "partial"],
  ["a host who was quicker than the salt", { shared: true, salts: () => [] }, "partial"],
  ["a stored game without a proof", { reloaded: true, withheld: true }, "unchecked"],
  ["another secret", { secret: OTHER }, "failed"],
  ["a new seal after the cut", { shared: true, resealed: true, secret: OTHER }, "failed"],
  ["the salt left out", { salts: () => [] }, "failed"],
  ["a salt of the server's own", { salts: (own) => [own, "8".repeat(32)] }, "failed"],
  ["other cards", { shown: "1" }, "failed"],
  ["another winner", { winner: true }, "failed"],
  ["no proof", { withheld: true }, "failed"],
])("%s", (_, twists, verdict) => expect(verdictAfter(twists)).toBe(verdict));

test("a lobby gets one salt for each time that it asks, and always the same", () => {
  const witness = new DrawWitness("lobby");
  const salts = [true, true, false, true].map((awaits) => witness.seeSeating(lobby(SECRET, awaits)));
  expect(salts).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/), undefined, undefined, salts[0]]);
});
