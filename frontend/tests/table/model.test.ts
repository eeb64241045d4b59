import { beforeAll, expect, test } from "vitest";
import { parsePreferences, preferences } from "../../src/browser/preferences";
import { t } from "../../src/i18n";
import type { TableUpdate } from "../../src/net/game";
import { FAR, NEAR } from "../../src/pacing/places";
import { me } from "../../src/table/me";
import type { TableModel } from "../../src/table/model";
import { UPDATES } from "../support/recorded-hand";
import { inEnglish, Puppet, seatingOf, snapshot, tableOf } from "../support/table";

beforeAll(inEnglish);

const OWN_TURN = snapshot(
  UPDATES.find(({ view }) => view.phase === "play" && Object.keys(view.refusals).length > 0) as TableUpdate,
);
const HAND_OVER = snapshot(UPDATES[UPDATES.length - 1]);
const ALLOWED = OWN_TURN.view.legal?.find((move) => move.type === "play")?.card ?? "";

function seated(update = OWN_TURN) {
  const source = new Puppet();
  const table = tableOf(source);
  source.tell(update);
  return { source, table };
}

function withoutSeat(update: TableUpdate): TableUpdate {
  const { seat, dealt, hand, legal, refusals, ...view } = update.view;
  return { ...update, view };
}

const seating = (seat: number | null) => seatingOf(OWN_TURN, seat);

test("a card is sent once, however often it is clicked before the answer", () => {
  const { source, table } = seated();
  table.playCard(ALLOWED);
  table.playCard(ALLOWED);
  const move = { type: "play", seat: 0, card: ALLOWED };
  expect(source.sent).toEqual([{ type: "move", game: OWN_TURN.game, seq: OWN_TURN.seq, move }]);
  expect(table.legalMoves.value).toEqual([]);
});

test("a request that could not be sent holds up nothing", () => {
  const { source, table } = seated();
  source.reachable = false;
  table.playCard(ALLOWED);
  expect(table.legalMoves.value).toEqual(OWN_TURN.view.legal);
});

test("a forbidden card shakes and gives its rule, without asking the source", () => {
  const { source, table } = seated();
  const shaken: string[] = [];
  table.drawOn({ show() {}, shake: (card) => shaken.push(card) });
  const [[card, rule]] = Object.entries(OWN_TURN.view.refusals ?? {});
  table.playCard(card);
  expect([source.sent, shaken, table.remark.value?.key]).toEqual([[], [card], `refusal.${rule}`]);
});

test.each([
  { type: "lost" },
  { type: "paused", paused: true },
  { type: "dismissed", reason: "taken-over" },
] as const)("nothing can be played after $type, until the source says where the game stands", (news) => {
  const { source, table } = seated();
  source.tell(news);
  table.playCard(ALLOWED);
  expect(source.sent).toEqual([]);
  table.reopen();
  source.tell(OWN_TURN);
  expect(table.legalMoves.value).toEqual(OWN_TURN.view.legal);
});

test("being out of step starts over alone, but is usual among friends", () => {
  const [alone, together] = [seated(), seated()];
  together.source.tell(seating(0));
  for (const { source } of [alone, together]) source.tell({ type: "refused", code: "stale", detail: "" });
  expect([alone.source.opened, together.source.opened]).toEqual([2, 1]);
});

test("only paced state is shown, and no move is offered before the cards have landed", () => {
  const source = new Puppet();
  const table = tableOf(source, 1);
  const turn = UPDATES.findIndex(({ seq }) => seq === OWN_TURN.seq);
  source.tell(snapshot(UPDATES[turn - 1]));
  source.tell(UPDATES[turn]);
  expect([table.shown.value.seq, table.legalMoves.value]).toEqual([OWN_TURN.seq - 1, []]);
  while (table.pacer.busy) table.pacer.step();
  expect(table.legalMoves.value).toEqual(OWN_TURN.view.legal);
});

test("two tables on a page share no cards, requests, names or wording", () => {
  const one = seated();
  const other = seated({ ...HAND_OVER, view: { ...HAND_OVER.view, game: "klaberjass", seat: 1 } });
  one.table.playCard(ALLOWED);
  other.source.tell({ type: "lost" });
  const facts = [one, other].map(({ source, table }) => [
    table.shown.value.phase,
    source.sent.length,
    table.link.state.value,
    table.words.seatName(1),
    table.words.t("title"),
  ]);
  expect(facts).toEqual([
    ["play", 1, "open", "Tesla Mars", "Klaverjassen"],
    ["hand-over", 0, "lost", "You", "Klaberjass"],
  ]);
  expect(t("title")).toBe("Klaverjassen");
});

test("a source that was left is heard no more, and its friends are forgotten", () => {
  const { source, table } = seated();
  source.tell(seating(0));
  expect(table.words.seatName(2)).toBe("Friend 2");
  table.follow(new Puppet());
  source.tell(HAND_OVER);
  expect([table.chairs.seating.value, table.link.state.value, table.shown.value.phase]).toEqual([
    null,
    "connecting",
    "play",
  ]);
});

test("a host who invites at their own turn can start the friends' game", () => {
  const { table } = seated();
  table.invite("Anna");
  const friends = new Puppet();
  table.follow(friends);
  friends.tell({ ...seating(0), started: false });
  table.start();
  expect(friends.sent).toEqual([{ type: "start" }]);
});

test("a newcomer who waits for the next deal looks on from their own chair", () => {
  const source = new Puppet();
  const table = tableOf(source);
  source.tell(seating(1));
  source.tell(withoutSeat(OWN_TURN));
  expect(table.words.teamsInOrder()).toEqual([1, 0]);
  expect(table.shown.value.tableau.own).toEqual([]);
});

test("until they choose, a guest meets club players and a member masters", () => {
  const table = tableOf(new Puppet());
  expect(table.coming.terms.value.level).toBe("club");
  me.value = { kind: "member", name: "Anna", target: 1500 };
  expect(table.coming.terms.value.level).toBe("master");
  table.coming.choose({ level: "beginner" });
  expect(table.coming.terms.value.level).toBe("beginner");
  me.value = { kind: "guest", name: null, target: 500 };
  preferences.value = parsePreferences(null);
});

test("at the door of a full table nobody's chair is called the viewer's", () => {
  const source = new Puppet();
  const table = tableOf(source);
  source.tell(seating(null));
  expect(table.words.seatName(0)).toBe("Friend 0");
});

test("someone without a seat follows a whole hand, holds nothing and is never addressed", () => {
  const { source, table } = seated(withoutSeat(snapshot(UPDATES[0])));
  for (const update of UPDATES.slice(1)) {
    source.tell(withoutSeat(update));
    source.tell(seating(null));
    table.pacer.proceed();
    const { tableau, seq } = table.shown.value;
    expect([seq, tableau.own, table.legalMoves.value]).toEqual([update.seq, [], []]);
    expect([tableau.held[NEAR], tableau.held[FAR]]).toEqual([
      update.view.card_counts[0],
      update.view.card_counts[2],
    ]);
  }
  expect(table.words.say({ key: "line.deals", seat: 0 })).toBe("Friend 0 shuffles and deals.");
});

test.each([
  [true, 1, "You don’t hold the seven."],
  [false, 0, null],
])("without the seven, shared %s, the viewer has %i answer", (shared, answers, prompt) => {
  const legal = [{ type: "swap", seat: 0, swaps: false } as const];
  const { table } = seated({
    ...OWN_TURN,
    terms: { ...OWN_TURN.terms, shared },
    view: { ...OWN_TURN.view, phase: "swap", legal },
  });
  const { line } = table.shown.value;
  expect([table.legalMoves.value.length, line && table.words.say(line)]).toEqual([answers, prompt]);
});

test.each<[string, (table: TableModel) => unknown]>([
  ["a card", (table) => table.playCard(ALLOWED)],
  ["a Tip", (table) => table.askTip()],
  ["the next deal", (table) => table.proceed()],
  ["a new game", (table) => table.newGame()],
  ["an invitation", (table) => table.invite("Anna")],
  ["a chair", (table) => table.chairs.sit(1, "Anna")],
  ["the start", (table) => table.start()],
  ["a rematch", (table) => table.rematch()],
  ["the seat back", (table) => table.takeSeatBack()],
])("asking for %s without a connection is reported until a request gets through", (_, ask) => {
  const { source, table } = seated();
  source.reachable = false;
  source.tell({ type: "lost" });
  expect(table.link.delivery.failure.value).toBeNull();
  ask(table);
  source.reachable = true;
  source.tell(OWN_TURN);
  expect([table.link.delivery.failure.value, source.sent]).toEqual(["unsent", []]);
  ask(table);
  expect([table.link.delivery.failure.value, source.sent.length]).toEqual([null, 1]);
});

test("a request that the connection broke after is in doubt, unless the game turns out to have moved on", () => {
  const { source, table } = seated();
  table.playCard(ALLOWED);
  source.tell({ type: "lost" });
  source.tell(OWN_TURN);
  expect(table.link.delivery.failure.value).toBe("unsure");
  source.tell(HAND_OVER);
  expect(table.link.delivery.failure.value).toBeNull();
});

test("a shared table's sheet names whoever played a hand, and only the side of one that it has not seen", () => {
  const shared = (update: TableUpdate, name: string) => ({
    ...withoutSeat(update),
    terms: { ...update.terms, shared: true },
    cast: update.cast.map((character) => ({ ...character, name })),
  });
  const [hand] = HAND_OVER.view.sheet;
  const [there, late] = [seated(shared(OWN_TURN, "Anna")), seated(shared(HAND_OVER, "Bram"))];
  there.source.tell(shared(HAND_OVER, "Bram"));
  expect(there.table.words.seatName(hand.maker)).toBe("Bram");
  expect(there.table.makerOf(0, hand)).toBe("Anna");
  expect(late.table.makerOf(0, hand)).toBe(hand.maker % 2 ? "Zij" : "Wij");
});
