import { afterEach, describe, expect, test } from "vitest";
import { parsePreferences, preferences } from "../../src/browser/preferences";
import type { TableUpdate } from "../../src/net/game";
import { UPDATES } from "../support/recorded-hand";
import { Sitting } from "../support/sitting";
import { seatingOf } from "../support/table";

afterEach(() => {
  preferences.value = parsePreferences(null);
});

const prefer = (change: object) => {
  preferences.value = { ...preferences.value, ...change };
};
const after = (card: string) =>
  UPDATES.findIndex(({ events }) => events.some((event) => event.type === "play" && event.card === card));
const AMONG_FRIENDS = UPDATES.map((update) => ({ ...update, terms: { ...update.terms, shared: true } }));

/** The moment that `card` leaves its player's hand. */
function asItIsPlayed(card: string, updates: readonly TableUpdate[] = UPDATES): Sitting {
  const sitting = new Sitting(after(card) - 1, 1, updates);
  sitting.until(
    () => sitting.shown.tableau.laid.includes(card),
    () => sitting.answer(),
  );
  sitting.heard.length = sitting.source.sent.length = 0;
  return sitting;
}

const untilAsked = (sitting: Sitting) => sitting.until(() => sitting.table.legalMoves.value.length > 0);

describe("a card chosen while others play", () => {
  test("is played when its turn comes, without that turn being offered", () => {
    const sitting = asItIsPlayed("9H");
    const { table } = sitting;
    table.tapCard("QH");
    expect([table.nextCard.chosen.value, sitting.source.sent]).toEqual(["QH", []]);
    sitting.until(
      () => sitting.shown.tableau.laid.includes("QH"),
      () => {
        expect(sitting.shown.tableau.playable).toBeNull();
        if (!sitting.shown.tableau.laid.includes("8H")) expect(sitting.played).toEqual([]);
      },
    );
    expect([sitting.played, table.nextCard.chosen.value]).toEqual([["QH"], null]);
  });

  test.each([
    [["KH", "KH"], []],
    [["KH", "QH"], ["QH"]],
  ])("can be taken back or changed: %j", (taps, played) => {
    const sitting = asItIsPlayed("9H");
    for (const card of taps) sitting.table.tapCard(card);
    sitting.wait(2);
    expect(sitting.played).toEqual(played);
  });

  test("needs two taps where the first only lifts, and one to take it back", () => {
    prefer({ tap: "lift" });
    const { table } = asItIsPlayed("9H");
    const chosen = [1, 2, 3].map(() => {
      table.tapCard("QH");
      return table.nextCard.chosen.value;
    });
    expect(chosen).toEqual([null, "QH", null]);
  });

  test("is refused with its rule if it is illegal, and not kept for a trick that would allow it", () => {
    const sitting = asItIsPlayed("9H");
    const { table } = sitting;
    table.tapCard("7C");
    untilAsked(sitting);
    sitting.wait(3);
    expect([table.remark.value?.key, table.nextCard.chosen.value]).toEqual(["refusal.follow-suit", null]);
    table.tapCard("QH");
    sitting.wait(10);
    expect(sitting.played).toEqual(["QH"]);
  });

  test("is left to the player if the server turns it down", () => {
    const sitting = asItIsPlayed("9H");
    sitting.table.tapCard("QH");
    sitting.until(() => sitting.source.sent.length > 0);
    sitting.source.tell({ type: "refused", code: "unavailable", detail: "" });
    const { legalMoves, remark, nextCard } = sitting.table;
    expect([legalMoves.value.length, remark.value?.key, nextCard.chosen.value]).toEqual([
      2,
      "refusal.unavailable",
      null,
    ]);
    expect(sitting.source.sent).toHaveLength(1);
  });

  test("is dropped when the game has gone on without the player", () => {
    const sitting = asItIsPlayed("9H");
    sitting.table.tapCard("7C");
    sitting.source.tell({ ...UPDATES[after("QH")], events: [] });
    expect([sitting.source.sent, sitting.table.nextCard.chosen.value]).toEqual([[], null]);
  });

  test("does not wait for a lost connection to come back", () => {
    const { table, source } = asItIsPlayed("9H");
    table.tapCard("QH");
    source.tell({ type: "lost" });
    expect(table.nextCard.chosen.value).toBeNull();
  });

  test.each([
    ["is led", "QH", "7C", ["7C"]],
    ["follows the suit led", "7C", "TS", ["TS"]],
    ["is not thrown away on a suit that the player could not foresee", "JC", "AD", []],
  ])("for the next trick %s", (_, own, card, played) => {
    const sitting = asItIsPlayed(own);
    sitting.table.tapCard(card);
    expect(sitting.table.nextCard.choice.value?.forNextTrick).toBe(true);
    sitting.wait(6);
    expect(sitting.played).toEqual(played);
  });

  test("cannot be chosen before the tricks", () => {
    const sitting = new Sitting(1);
    sitting.until(() => sitting.shown.phase === "kraak");
    sitting.table.tapCard("QH");
    expect(sitting.table.nextCard.chosen.value).toBeNull();
  });
});

/** The cards that were played without a click in the recorded hand. */
function unasked(pace: number, updates: readonly TableUpdate[] = UPDATES): string[] {
  const sitting = new Sitting(0, pace, updates);
  const asked = new Set<object>();
  sitting.until(
    () => sitting.shown.window === "sum",
    () => sitting.answer() && asked.add(sitting.source.sent[sitting.source.sent.length - 1]),
  );
  return sitting.source.sent.flatMap((request) =>
    !asked.has(request) && request.type === "move" && request.move.type === "play" ? [request.move.card] : [],
  );
}

test.each([
  ["ask", "alone", 1, ["AD"]],
  ["ask", "alone", Infinity, []],
  ["auto", "alone", 1, ["TS", "KH", "KC", "AD"]],
  ["auto", "alone", Infinity, ["TS", "KH", "KC", "AD"]],
  ["ask", "among friends", 1, ["AD"]],
  ["auto", "among friends", 1, ["AD"]],
])(
  "with forced cards on %s, %s and at pace %d, these play themselves: %j",
  (forced, company, pace, cards) => {
    prefer({ forced });
    expect(unasked(pace, company === "alone" ? UPDATES : AMONG_FRIENDS)).toEqual(cards);
  },
);

describe("among friends", () => {
  /** What the server hears, and when, from a player who clicks the ten of spades after so many seconds. */
  function heard(updates: readonly TableUpdate[], isForced: boolean, clickAfter: number) {
    const turn = after("7S");
    const { view } = updates[turn];
    const free = (view.hand ?? []).map((card) => ({ type: "play", seat: 0, card }) as const);
    const asked = { ...updates[turn], view: isForced ? view : { ...view, legal: free, refusals: {} } };
    const sitting = asItIsPlayed("8S", updates.with(turn, asked));
    sitting.wait(clickAfter);
    if (sitting.played.length === 0) sitting.table.tapCard("TS");
    sitting.wait(2);
    return sitting.heard;
  }

  test.each([0, 0.6, 1.5, 20])("a forced card clicked after %d s is heard when a free one is", (seconds) => {
    prefer({ forced: "auto" });
    expect(heard(AMONG_FRIENDS, true, seconds)).toHaveLength(1);
    expect(heard(AMONG_FRIENDS, true, seconds)).toEqual(heard(AMONG_FRIENDS, false, seconds));
  });

  test("that comparison does tell the two apart at a table for one", () => {
    prefer({ forced: "auto" });
    expect(heard(UPDATES, true, 1.5)).not.toEqual(heard(UPDATES, false, 1.5));
  });

  test.each([true, false])("in a lesson the last card waits for the pupil: %s", (waits) => {
    const sitting = asItIsPlayed("7D");
    Object.assign(sitting.source, { waitsForEveryCard: waits });
    sitting.wait(5);
    expect(sitting.played.length).toBe(waits ? 0 : 1);
  });

  test("the last card does not take the seat back for someone who is away", () => {
    const sitting = asItIsPlayed("7D", AMONG_FRIENDS);
    sitting.source.tell(seatingOf(UPDATES[0], 0, "replaced"));
    sitting.wait(3);
    expect(sitting.played).toEqual([]);
  });
});
