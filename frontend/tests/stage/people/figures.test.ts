import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  type Material,
  Raycaster,
  ShaderLib,
  type SkinnedMesh,
  Texture,
  Vector3,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from "three";
import { describe, expect, it } from "vitest";
import {
  buildFigure,
  FIGURE_FILES,
  FIGURE_NAMES,
  type Figure,
  type FigureName,
} from "../../../src/stage/people/figures";

const built = (file: string) =>
  fileURLToPath(new URL(`../../../../assets/built/figures/${file}`, import.meta.url));
const bytesOf = (name: FigureName) => new Uint8Array(readFileSync(built(FIGURE_FILES[name]))).buffer;

async function standing(name: FigureName): Promise<Figure> {
  const figure = await buildFigure(name, bytesOf(name));
  figure.root.updateMatrixWorld(true);
  return figure;
}

const placeOf = (figure: Figure, bone: string) => figure.bones[bone].getWorldPosition(new Vector3());

function drawnVertices({ geometry }: SkinnedMesh): number[] {
  const { start, count } = geometry.drawRange;
  return Array.from(geometry.index?.array.slice(start, start + count) ?? []);
}

/** The bones that move anything that is drawn. */
function bonesInView(figure: Figure): Set<string> {
  const names = new Set<string>();
  for (const mesh of figure.meshes) {
    const { skinIndex, skinWeight } = mesh.geometry.attributes;
    for (const vertex of new Set(drawnVertices(mesh))) {
      if (skinWeight.getX(vertex) > 0.5) names.add(mesh.skeleton.bones[skinIndex.getX(vertex)].name);
    }
  }
  return names;
}

/** The uniforms that a material gives Three.js's standard shader. */
function compile(material: Material) {
  const shader = { ...ShaderLib.standard, uniforms: {} } as WebGLProgramParametersWithUniforms;
  material.onBeforeCompile(shader, {} as WebGLRenderer);
  return shader.uniforms;
}

describe.each(FIGURE_NAMES)("%s", (name) => {
  it("stands on the shared skeleton, with world-aligned bones", async () => {
    const [figure, guest] = await Promise.all([standing(name), standing("guest")]);
    expect(Object.keys(figure.bones)).toEqual(Object.keys(guest.bones));
    for (const bone of Object.values(figure.bones)) expect(bone.quaternion.toArray()).toEqual([0, 0, 0, 1]);
    expect(placeOf(figure, "eye_l").y - placeOf(figure, "thigh_l").y).toBeCloseTo(0.7, 1);
    expect(placeOf(figure, "eye_l").z).toBeGreaterThan(placeOf(figure, "head").z);
    const hand = (one: Figure) => placeOf(one, "middle_tip_l").distanceTo(placeOf(one, "hand_l"));
    expect(Math.abs(hand(figure) / hand(guest) - 1)).toBeLessThan(0.1);
  });

  it("is not deformed by its own rest pose", async () => {
    const [skinned, stored] = [new Vector3(), new Vector3()];
    let worst = 0;
    for (const mesh of (await standing(name)).meshes) {
      const { position } = mesh.geometry.attributes;
      for (let vertex = 0; vertex < position.count; vertex++) {
        mesh.getVertexPosition(vertex, skinned);
        worst = Math.max(worst, skinned.distanceTo(stored.fromBufferAttribute(position, vertex)));
      }
    }
    expect(worst).toBeLessThan(1e-4);
  });

  it("keeps its arms and loses its head and legs in first person, and gets them back", async () => {
    const figure = await standing(name);
    const whole = bonesInView(figure);
    figure.setFirstPerson(true);
    const own = bonesInView(figure);
    for (const bone of ["hand_l", "hand_r", "index_03_l", "upperarm_r"]) expect(own).toContain(bone);
    for (const bone of ["head", "neck_01", "pelvis", "thigh_l"]) {
      expect(whole).toContain(bone);
      expect(own).not.toContain(bone);
    }
    figure.setFirstPerson(false);
    expect(bonesInView(figure)).toEqual(whole);
  });

  it("passes its signals to every shader without a recompile", async () => {
    const figure = await standing(name);
    const materials = figure.meshes.map((mesh) => mesh.material as Material);
    const uniforms = materials.map(compile);
    const versions = materials.map((material) => material.version);
    figure.setHandGlow(0.6);
    figure.setEyes(0.3, -0.1);
    figure.setBlink(1);
    figure.setExpression(0.2, 0.4);
    figure.setFirstPerson(true);
    for (const { handGlow, gaze, blink, expression } of uniforms) {
      expect([handGlow.value, gaze.value.toArray(), blink.value]).toEqual([0.6, [0.3, -0.1], 1]);
      expect(expression.value.toArray()).toEqual([0.2, 0.4]);
    }
    expect(materials.map((material) => material.version)).toEqual(versions);
  });

  it("asks only for textures that are built", async () => {
    const wanted: string[] = [];
    await buildFigure(name, bytesOf(name), async (texture) => {
      wanted.push(`${texture}.jpg`);
      return new Texture();
    });
    expect(wanted).not.toEqual([]);
    expect(wanted.filter((file) => !existsSync(built(file)))).toEqual([]);
  });
});

describe.each(FIGURE_NAMES.filter((name) => !name.startsWith("tesla")))("the eyes of %s", (name) => {
  it("are open until they blink, and then wholly covered", async () => {
    const figure = await standing(name);
    const parts = figure.meshes.filter((mesh) => mesh.name === "face" || mesh.name === "eyes");
    const seenAt = (eye: string, height: number) => {
      const from = placeOf(figure, eye).add(new Vector3(0, height, 0.1));
      return new Raycaster(from, new Vector3(0, 0, -1)).intersectObjects(parts)[0].object.name;
    };
    expect([seenAt("eye_l", 0), seenAt("eye_r", 0)]).toEqual(["eyes", "eyes"]);
    figure.setBlink(1);
    for (let mm = -7; mm <= 4; mm++) expect(seenAt("eye_l", mm / 1000), `at ${mm} mm`).toBe("face");
  });

  it("turn to the figure's left and up for positive angles", async () => {
    const figure = await standing(name);
    figure.setEyes(0.4, 0.2);
    const looking = figure.bones.eye_r.getWorldDirection(new Vector3());
    expect(Math.atan2(looking.x, looking.z)).toBeCloseTo(0.4);
    expect(Math.asin(looking.y)).toBeCloseTo(0.2);
  });
});

it("draws the usual four whole, and any four with the viewer's as arms, within 24 calls and 105,000 triangles", async () => {
  const figures = await Promise.all(FIGURE_NAMES.map(standing));
  const triangles = ({ meshes }: Figure) => meshes.flatMap(drawnVertices).length / 3;
  const whole = figures.map(triangles).sort((a, b) => b - a);
  expect(figures.slice(0, 4).reduce((sum, each) => sum + triangles(each), 0)).toBeLessThanOrEqual(105_000);
  for (const figure of figures) figure.setFirstPerson(true);
  expect(Math.max(...figures.map(({ meshes }) => meshes.length))).toBeLessThanOrEqual(24 / 4);
  expect(whole[0] + whole[1] + whole[2] + Math.max(...figures.map(triangles))).toBeLessThanOrEqual(105_000);
});
