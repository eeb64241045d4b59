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

export { FIGURE_FILES, FIGURE_NAMES, type FigureName } from "./cast";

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
  /** From 0 to 1: the right hand lights up in the figure's colour. */
  setHandGlow(amount: number): void;
  /** Leaves only the arms and sleeves. */
  setFirstPerson(on: boolean): void;
}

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
    gaze: { value: new Vector2() },
  };
  await Promise.all(
    meshes.map(async (mesh) => {
      mesh.material = await materialFor(mesh.name, CAST[name], signals, textures);
      // The standing bounds say nothing about where a seated figure is.
      mesh.frustumCulled = false;
      mesh.castShadow = !SHADOWLESS.has(mesh.name);
      mesh.receiveShadow = true;
    }),
  );

  let blink = 0;
  function moveLids(): void {
    const resting = MathUtils.clamp(-signals.gaze.value.y * LIDS_FOLLOW, WIDEST_LIDS, 0.22);
    signals.blink.value = MathUtils.lerp(resting, 1, blink);
    for (let i = 0; i < meshes.length; i++) meshes[i].morphTargetInfluences?.fill(signals.blink.value);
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
    setHandGlow(amount) {
      signals.handGlow.value = amount;
    },
    setFirstPerson,
  };
}
