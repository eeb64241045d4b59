import measures from "@assets/club/measures.json";
import { ShaderLib, type WebGLProgramParametersWithUniforms } from "three";
import { expect, test } from "vitest";
import { addBakedLight } from "../../../src/stage/room/club/baked-shader";
import { flicker } from "../../../src/stage/room/club/flicker";
import { DUST_DRIFT, moteHomes } from "../../../src/stage/room/club/haze";
import { LAMP, SEAT, TABLE } from "../../../src/stage/room/layout";

test("the model was built to the client's measures", () => {
  expect(measures).toMatchObject({
    TABLE_TOP: TABLE.top,
    BAIZE_RADIUS: TABLE.baizeRadius,
    RAIL_INNER_RADIUS: TABLE.railInnerRadius,
    TABLE_RADIUS: TABLE.radius,
    RAIL_TOP: TABLE.railTop,
    SEAT_HEIGHT: SEAT.height,
    HIPS_FROM_CENTRE: SEAT.hipsFromCentre,
    SIDE_SEATS_DEGREES: SEAT.sideDegrees,
    LAMP_RIM_HEIGHT: LAMP.rimHeight,
    LAMP_RIM_RADIUS: LAMP.rimRadius,
  });
});

test("dust stays under the lamp and well above the hands", () => {
  const heights = moteHomes().filter((_, index) => index % 3 === 1);
  expect(Math.min(...heights) - DUST_DRIFT).toBeGreaterThan(TABLE.top + 0.4);
  expect(Math.max(...heights) + DUST_DRIFT).toBeLessThanOrEqual(LAMP.rimHeight);
});

test("sconces flicker slightly, each in its own way", () => {
  const minute = (sconce: number) => Array.from({ length: 600 }, (_, tenth) => flicker(sconce, tenth / 10));
  const [first, second] = [minute(0), minute(1)];
  const most = Math.max(...first.map(Math.abs));
  expect(most).toBeGreaterThan(0.03);
  expect(most).toBeLessThan(0.1);
  expect(Math.max(...first.map((value, index) => Math.abs(value - second[index])))).toBeGreaterThan(0.03);
});

test("the baked light finds every place it needs in Three's standard shader", () => {
  const shader = { ...ShaderLib.standard } as WebGLProgramParametersWithUniforms;
  addBakedLight(shader);
  for (const added of ["attribute vec2 chart", "vChart = chart", "centroid varying vec3 vNormal"]) {
    expect(shader.vertexShader).toContain(added);
  }
  for (const added of [
    "uniform sampler2D bakedLight",
    "vec3 surface",
    "vec2 slope",
    "#undef RE_Direct",
    "vec3 baked",
  ]) {
    expect(shader.fragmentShader).toContain(added);
  }
});
