import {
  Bone,
  Color,
  type LoadingManager,
  MathUtils,
  type Object3D,
  SkinnedMesh,
  Texture,
  Vector2,
} from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { CAST, FIGURE_FILES, type FigureName } from "./cast";
import { fetchModel, type TextureSource, texturesThrough } from "./files";
import { materialFor, type Signals } from "./materials";

export { FIGURE_FILES, FIGURE_NAMES, type FigureName, HOUSE_CAST } from "./cast";

/** A figure standing at the origin and facing +Z. No setter allocates or changes a shader. */
export interface Figure {
  readonly root: Object3D;
  readonly bones: Readonly<Record<string, Bone>>;
  readonly meshes: readonly SkinnedMesh[];
  /** The colour of its beam. */
  readonly colour: Color;
  /** From 0, open, to 1, shut. */
  setBlink(closed: number): void;
  /** Radians relative to the head: positive yaw is to the figure's left, positive pitch is up. */
  setEyes(yaw: number, pitch: number): void;
  /** Each from 0 to 1. */
  setExpression(smile: number, thought: number): void;
  /** From 0 to 1: the right hand lights up in the figure's colour. */
  setHandGlow(amount: number): void;
  /** Leaves only the arms and sleeves. */
  setFirstPerson(on: boolean): void;
  /** Frees the GPU of its own textures, until it is drawn again. */
  release(): void;
}

/** The morph targets, in the order of the recipe's expressions.py. */
const [BLINK, SMILE, THOUGHT] = [0, 1, 2];

/** How far the lids close for each radian that the eyes look down. */
const LIDS_FOLLOW = 0.4;
const WIDEST_LIDS = -0.12;

/** These are see-through or hidden, and the head's shadow stands in for theirs. */
const SHADOWLESS = new Set(["hair", "eyes"]);

export async function loadFigure(name: FigureName, manager: LoadingManager): Promise<Figure> {
  return buildFigure(name, await fetchModel(FIGURE_FILES[name], manager), texturesThrough(manager));
}

/** Makes a figure from its model's bytes. Without a source of textures it needs no browser. */
export async function buildFigure(
  name: FigureName,
  bytes: ArrayBuffer,
  textures: TextureSource = async () => new Texture(),
): Promise<Figure> {
  const root = (await new GLTFLoader().parseAsync(bytes, "")).scene;
  const bones: Record<string, Bone> = {};
  const meshes: SkinnedMesh[] = [];
  root.traverse((object) => {
    if (object instanceof Bone) bones[object.name] = object;
    if (object instanceof SkinnedMesh) meshes.push(object);
  });

  const signals: Signals = {
    beam: { value: new Color(CAST[name].beam) },
    handGlow: { value: 0 },
    blink: { value: 0 },
    expression: { value: new Vector2() },
    gaze: { value: new Vector2() },
  };
  const own: Texture[] = [];
  const noted: TextureSource = async (file, kind) => {
    const texture = await textures(file, kind);
    if (file.startsWith(CAST[name].files)) own.push(texture);
    return texture;
  };
  await Promise.all(
    meshes.map(async (mesh) => {
      mesh.material = await materialFor(mesh.name, CAST[name], signals, noted);
      // The standing bounds say nothing about where a seated figure is.
      mesh.frustumCulled = false;
      mesh.castShadow = !SHADOWLESS.has(mesh.name);
      mesh.receiveShadow = true;
    }),
  );

  function morph(target: number, amount: number): void {
    for (let i = 0; i < meshes.length; i++) {
      const influences = meshes[i].morphTargetInfluences;
      if (influences) influences[target] = amount;
    }
  }

  let blink = 0;
  function moveLids(): void {
    const resting = MathUtils.clamp(-signals.gaze.value.y * LIDS_FOLLOW, WIDEST_LIDS, 0.22);
    signals.blink.value = MathUtils.lerp(resting, 1, blink);
    morph(BLINK, signals.blink.value);
  }

  // An empty range, unlike a hidden mesh, keeps its shader compiled.
  function setFirstPerson(on: boolean): void {
    for (let i = 0; i < meshes.length; i++) {
      const { geometry, userData } = meshes[i];
      if (on) geometry.setDrawRange(0, userData.firstPersonEnd);
      else geometry.setDrawRange(userData.thirdPersonStart, Infinity);
    }
  }
  setFirstPerson(false);

  return {
    root,
    bones,
    meshes,
    colour: signals.beam.value,
    setBlink(closed) {
      blink = closed;
      moveLids();
    },
    setEyes(yaw, pitch) {
      signals.gaze.value.set(yaw, pitch);
      bones.eye_l.rotation.set(-pitch, yaw, 0, "YXZ");
      bones.eye_r.rotation.set(-pitch, yaw, 0, "YXZ");
      moveLids();
    },
    setExpression(smile, thought) {
      signals.expression.value.set(smile, thought);
      morph(SMILE, smile);
      morph(THOUGHT, thought);
    },
    setHandGlow(amount) {
      signals.handGlow.value = amount;
    },
    setFirstPerson,
    release() {
      for (const texture of own) texture.dispose();
    },
  };
}
