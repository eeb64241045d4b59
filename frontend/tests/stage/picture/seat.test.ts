/** The picture from the viewer's seat, measured from the projected geometry. */
import { Vector2, type Vector3 } from "three";
import { beforeAll, describe, expect, test } from "vitest";
import { FAR, LEFT, NEAR, PLACES, type Place, RIGHT } from "../../../src/pacing/places";
import { EMPTY_TABLEAU, type Tableau } from "../../../src/pacing/tableau";
import { Choreography } from "../../../src/stage/cards/choreography";
import { Pose } from "../../../src/stage/cards/pose";
import { laidPose, SHOWN_RESTS } from "../../../src/stage/cards/spots";
import type { Figure } from "../../../src/stage/people/figures";
import { placePins } from "../../../src/stage/pinning";
import { LAMP, TABLE } from "../../../src/stage/room/layout";
import type { Pin } from "../../../src/table/pins";
import { holding, showing } from "../people/scripts";
import { loadCast, Table } from "../people/table";
import { boxOf, circle, clearance, cornersOf, gapBetween, HEIGHT, heightOf, Screen, skinOf } from "./screen";

const { soft } = expect;

const SCREENS: [string, [number, number]][] = [
  ["4:3", [1024, 768]],
  ["16:10", [1440, 900]],
  ["16:9", [1366, 768]],
  ["21:9", [2520, 1080]],
];
const GAMES = [
  { game: "klaverjassen", cards: 8, trick: [...PLACES], beside: [] },
  { game: "klaberjass", cards: 9, trick: [NEAR, FAR], beside: Object.values(SHOWN_RESTS) },
];
/** Where the toolbar and the message line begin. */
const [TOOLBAR, MESSAGE_LINE] = [HEIGHT - 46, HEIGHT - 86];
/** How far left of the middle the message line may reach. */
const MESSAGE_REACH = 0.29 * HEIGHT;
const LOUVRES_ABOVE_RIM = 0.09;

const onRests = (screen: Screen, rests: number[]) =>
  rests.map((rest) => screen.outline(laidPose(rest, new Pose())));

/** The viewer's fan of `count`, left to right: at ease, all playable, and all refused. */
function fans(screen: Screen, count: number): Pose[][] {
  const { own = [] } = holding(count);
  return [null, own, []].map((playable) => {
    const choreography = new Choreography();
    choreography.fans[NEAR].withEye.copy(screen.head.shift);
    choreography.show({ ...EMPTY_TABLEAU, own, playable, held: [count, 0, 0, 0] });
    choreography.cut();
    return fanOf(choreography, NEAR);
  });
}

const fanOf = ({ bodies }: Choreography, place: Place) =>
  bodies
    .filter((body) => body.zone === "fan" && body.place === place)
    .sort((one, other) => one.index - other.index)
    .map((body) => body.pose);

/** With its hair, but without the trimmings of a hat. */
function bareHead(figure: Figure): Vector3[] {
  const middle = figure.bones.head.localToWorld(figure.bones.eye_l.position.clone().setX(0).setZ(0));
  return skinOf(figure, /^head$/, /^(?!cloth)/).filter((point) => point.distanceTo(middle) < 0.16);
}

type Seen = Record<"head" | "headAndHat" | "hands" | "fan", Vector3[]> & { place: Place };

/** The three others as they sit back and as each leans in. */
const sittings: { seen: Seen[]; pin(screen: Screen, place: Place): Vector2 }[] = [];

beforeAll(async () => {
  const cast = await loadCast();
  for (const toMove of [NEAR, LEFT, FAR, RIGHT] as const) {
    const tableau: Partial<Tableau> = { ...holding(8), toMove };
    const table = new Table(cast, showing(tableau, 1.8));
    while (!table.over) table.step();
    table.draw();
    const seen = ([LEFT, FAR, RIGHT] as const).map((place) => ({
      place,
      head: bareHead(table.figures[place]),
      headAndHat: skinOf(table.figures[place], /^head$/),
      hands: skinOf(table.figures[place], /^(hand|thumb|index|middle|ring|pinky)_/),
      fan: fanOf(table.choreography, place).flatMap(cornersOf),
    }));
    const heads = PLACES.map((place) => table.people.usualHead(place)?.clone());
    const pin = ({ head, width }: Screen, place: Place) => {
      const plate = { element: { style: {} }, place, x: 0, y: 0 } as Pin;
      placePins([plate], table.choreography, { usualHead: (at) => heads[at] }, head.camera, width, HEIGHT);
      return new Vector2(plate.x, plate.y);
    };
    sittings.push({ seen, pin });
  }
}, 300_000);

describe.each(SCREENS)("at %s", (_, pixels) => {
  const straight = new Screen(pixels);
  const middle = straight.width / 2;

  describe.each(GAMES)("in $game", ({ game, cards, trick, beside }) => {
    test("the trick's cards are large, apart, and in the middle of the picture and of the baize", () => {
      const outlines = onRests(straight, trick);
      for (const rest of trick) {
        const card = laidPose(rest, new Pose());
        soft(heightOf(boxOf(straight.outline(card)))).toBeGreaterThanOrEqual(160);
        soft(straight.rank(card)).toBeGreaterThanOrEqual(24);
      }
      onRests(straight, [...trick, ...beside]).forEach((one, number, all) => {
        for (const other of all.slice(number + 1)) soft(gapBetween(one, other)).toBeGreaterThan(2);
      });
      const whole = boxOf(outlines.flat());
      const centre = whole.getCenter(new Vector2());
      const baize = straight.box(circle(TABLE.baizeRadius, TABLE.top)).getCenter(new Vector2());
      soft(centre.x).toBeCloseTo(middle);
      soft(centre.y).toBeLessThan((2 * HEIGHT) / 3);
      soft(whole.containsPoint(new Vector2(middle, HEIGHT / 2))).toBe(true);
      soft(centre.distanceTo(baize)).toBeLessThan(50);
      soft(whole.max.y).toBeLessThan(MESSAGE_LINE);
    });

    test.each([0, 0.5, 1])("the fan is whole, legible and clear of the rest, leaning in by %d", (lean) => {
      const screen = new Screen(pixels, lean);
      const laid = onRests(screen, [...trick, ...beside]);
      soft(boxOf(laid.flat()).max.y).toBeLessThan(MESSAGE_LINE);
      const message = [MESSAGE_LINE, TOOLBAR].map((y) => new Vector2(middle - MESSAGE_REACH, y));
      for (let count = 1; count <= cards; count++) {
        for (const fan of fans(screen, count)) {
          const outlines = fan.map((card) => screen.outline(card));
          const { min, max } = boxOf(outlines.flat());
          const gaps = outlines.flatMap((card) => laid.map((other) => gapBetween(card, other)));
          const signs = outlines.slice(1).map((cover, slot) => clearance(cover, [screen.suit(fan[slot])]));
          soft(fan).toHaveLength(count);
          soft(Math.min(...outlines.map((card) => clearance(card, message)))).toBeGreaterThan(0);
          soft(min.x).toBeGreaterThan(0);
          soft(max.y).toBeLessThan(TOOLBAR);
          soft(Math.min(...fan.map((card) => screen.rank(card)))).toBeGreaterThanOrEqual(30);
          soft(Math.min(...gaps)).toBeGreaterThan(4);
          soft(Math.min(...signs), "a suit is covered").toBeGreaterThan(0);
        }
      }
    });

    test("the others' heads, hands and fans are in view, and no card covers them", () => {
      const own = fans(straight, cards).flatMap((fan) => fan.map((card) => straight.outline(card)));
      const covers = [...onRests(straight, [...trick, ...beside]), ...own];
      const present = sittings.flatMap(({ seen }) => seen).filter(({ place }) => trick.includes(place));
      soft(present).toHaveLength(sittings.length * (game === "klaberjass" ? 1 : 3));
      for (const { place, headAndHat, hands, fan } of present) {
        const { min, max } = straight.box([...headAndHat, ...hands, ...fan]);
        soft(Math.min(min.x, min.y, straight.width - max.x), `place ${place} is cut off`).toBeGreaterThan(0);
        const points = [...hands, ...fan].map((point) => straight.at(point));
        const hidden = covers.flatMap((card) => {
          const near = boxOf(card);
          return points.filter((point) => near.containsPoint(point) && clearance(card, [point]) < 0);
        });
        soft(hidden.length, `points of place ${place} are covered`).toBe(0);
      }
    });
  });

  test("the opponents are hardly stretched, and their heads at most 1.4 times the partner's", () => {
    for (const { seen } of sittings) {
      const [left, partner, right] = seen.map(({ head }) => head);
      for (const head of [left, right]) {
        soft(head.length).toBeGreaterThan(100);
        soft(heightOf(straight.box(head)) / heightOf(straight.box(partner))).toBeLessThanOrEqual(1.4);
        soft(straight.stretch(head[0])).toBeLessThan(1.2);
      }
    }
  });

  test("the lamp's rim and louvres show, over the partner's head", () => {
    const rim = straight.box(circle(LAMP.rimRadius, LAMP.rimHeight));
    soft(straight.box(circle(LAMP.rimRadius, LAMP.rimHeight + LOUVRES_ABOVE_RIM)).min.y).toBeGreaterThan(0);
    for (const { seen } of sittings) soft(straight.box(seen[1].head).min.y).toBeGreaterThan(rim.max.y);
  });

  test("a name begins beside the head that it names", () => {
    for (const { seen, pin } of sittings) {
      for (const { place, head } of seen) {
        const box = straight.box(head);
        const away = box.distanceToPoint(pin(straight, place));
        soft(away, `place ${place}`).toBeGreaterThan(0);
        soft(away, `place ${place}`).toBeLessThan(heightOf(box));
      }
    }
  });
});

test.each([
  [1280, 600],
  [768, 1024],
] as const)("at %i by %i the trick and fan stay clear of the bars", (...pixels) => {
  const screen = new Screen(pixels);
  const fromBottom = (points: Vector2[]) => ((HEIGHT - boxOf(points).max.y) * pixels[1]) / HEIGHT;
  const fan = fans(screen, 9)
    .flat()
    .flatMap((card) => screen.outline(card));
  soft(fromBottom(onRests(screen, [NEAR]).flat())).toBeGreaterThan(HEIGHT - MESSAGE_LINE);
  soft(fromBottom(fan)).toBeGreaterThan(HEIGHT - TOOLBAR);
  soft(boxOf(fan).min.x).toBeGreaterThan(0);
});
