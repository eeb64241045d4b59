import { type BufferGeometry, CatmullRomCurve3, SphereGeometry, TubeGeometry, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { CARD } from "../../room/layout";
import { LEDGE_HEIGHT } from "../spots";

const WIRE = 0.0015;
const CLEARANCE = 0.0003;

/**
 * A brass easel for a card of scale 1 that slopes by `slope`. Its origin is on the baize, under the
 * middle of the card's lower edge. Whatever lies within the card's outline lies behind the card.
 */
export function restGeometry(slope: number): BufferGeometry {
  const up = new Vector3(0, Math.sin(slope), -Math.cos(slope));
  const normal = new Vector3(0, Math.cos(slope), Math.sin(slope));
  /** A point `along` the card from its lower edge, and `out` in front of its face. */
  const at = (x: number, along: number, out = -WIRE - CLEARANCE) =>
    new Vector3(x, LEDGE_HEIGHT, 0).addScaledVector(up, along).addScaledVector(normal, out);

  const half = CARD.width / 2;
  const ledge = -1.4 * WIRE - CLEARANCE;
  const crown = CARD.height + 0.006;
  const heel = at(0, 0.75 * CARD.height, -3 * WIRE);
  const hindFoot = new Vector3(0, 1.6 * WIRE, heel.z - 0.028);

  const sides = [-1, 1].flatMap((side) => {
    const toe = new Vector3(side * (half - 0.004), 1.7 * WIRE, 0.013);
    const leg = [
      toe,
      new Vector3(side * (half - 0.007), 1.3 * WIRE, 0.004),
      at(side * (half - 0.009), -0.001, -2.4 * WIRE),
      at(side * (half - 0.01), 0.012, -1.9 * WIRE),
      at(side * (half - 0.012), 0.05, -1.7 * WIRE),
      at(side * 0.009, 0.09, -1.7 * WIRE),
      at(0, crown - 0.003, -1.7 * WIRE),
    ];
    return [wire(leg), ball(toe, 1.7 * WIRE), ball(at(side * (half + 0.0055), ledge, 0), 2.2 * WIRE)];
  });

  return mergeGeometries([
    ...sides,
    wire([at(-half - 0.005, ledge, 0), at(half + 0.005, ledge, 0)], 1.4 * WIRE),
    wire([heel, hindFoot]),
    ball(hindFoot, 1.6 * WIRE),
    ball(at(0, crown - 0.002, -2.1 * WIRE - CLEARANCE), 2.1 * WIRE),
  ]);
}

const wire = (points: Vector3[], radius = WIRE) =>
  new TubeGeometry(new CatmullRomCurve3(points), 4 * (points.length - 1), radius, 8);

const ball = ({ x, y, z }: Vector3, radius: number) => new SphereGeometry(radius, 10, 8).translate(x, y, z);
