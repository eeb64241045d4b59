import { beforeAll, expect, test } from "vitest";
import { newsOfHand, newsOfTrick, promptFor } from "../../src/hud/school/remarks";
import { startLanguage } from "../../src/i18n";
import { wordsFor } from "../../src/i18n/words";
import type { TableView } from "../../src/net/game";
import type { Course, Trick } from "../../src/net/messages";
import { UPDATES } from "../support/recorded-hand";

const PLAYING = UPDATES.find(({ view }) => view.phase === "play")?.view as TableView;
const words = wordsFor({ game: () => "klaverjassen", viewpoint: () => PLAYING, nameOf: () => "West" });

/** Hearts are trump, chosen by the pupil, who plays next. */
function facing(table: string, legal: string, winner: number | null = null): TableView {
  const cards = table ? table.split(" ") : [];
  const trick = cards.map((card, place) => ({ seat: 4 - cards.length + place, card }));
  return {
    ...PLAYING,
    course: { ...(PLAYING.course as Course), trump: "H", maker: 0, raises: [], tricks: [], trick },
    legal: legal.split(" ").map((card) => ({ type: "play", seat: 0, card })),
    trick_winner: winner,
    announcement_winner: null,
    needs: { points: 50, exact: true },
  };
}

beforeAll(() => startLanguage("en"));

test.each([
  ["", "JH 7C", null, "leadJack"],
  ["", "AC 7C", null, "lead"],
  ["AC", "7C", 3, "onlyCard"],
  ["TC", "7C KC", 3, "leaveToMaat"],
  ["KC", "7C TC", 3, "theyWinning"],
  ["7H AH", "8H 9H", 3, "theyWinning"],
  ["7C AC", "8C TC", 3, "cannotBeat"],
  ["7C AC", "8H TH", 3, "mustRuff"],
  ["AC 7C", "8C TC", 2, "maatWinning"],
  ["9C AC 7C", "8C TC", 2, "maatHasIt"],
  ["KC 9C 7C", "8C TC", 1, "takeLast"],
])("after '%s' with %s the prompt fits", (table, legal, winner, prompt) => {
  expect(promptFor(facing(table, legal, winner))).toBe(prompt);
});

test("a trick's roem is named, with whose it is and which way Needs goes", () => {
  const roem: Trick["roem"] = [{ kind: "run", cards: ["JC", "QC", "KC"], points: 20 }];
  const told = (winner: number) =>
    newsOfTrick({ cards: [], winner, points: 9, roem }, facing("", "7C"), words).map(({ text }) => text);
  expect(told(1)[0]).toContain("a run of 3 (B-V-H of clubs). That is 20 extra points for Zij");
  expect([told(1)[1], told(2)[1]]).toEqual([
    expect.stringMatching(/goes up/),
    expect.stringMatching(/go down/),
  ]);
});

test("a kraak is told, and a pass is not", () => {
  const after = (raises: boolean) => {
    const view = facing("", "7C");
    const course: Course = { ...(view.course as Course), raises: [{ type: "kraak", seat: 1, raises }] };
    return newsOfHand({ ...view, course, kraak: Number(raises) }, words).map(({ text }) => text);
  };
  expect([after(true), after(false)]).toEqual([[expect.stringMatching(/^West calls kraak/)], []]);
});
