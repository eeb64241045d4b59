import chengYiUrl from "@assets/figures/cheng-yi.glb?url";
import guestUrl from "@assets/figures/guest.glb?url";
import teslaUrl from "@assets/figures/tesla.glb?url";
import {
  Bone,
  Color,
  FileLoader,
  type LoadingManager,
  MeshStandardMaterial,
  type Object3D,
  SkinnedMesh,
} from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

export const FIGURE_NAMES = ["guest", "tesla-mars", "cheng-yi", "tesla-volt"] as const;
export type FigureName = (typeof FIGURE_NAMES)[number];

/** Each figure's model under assets/built/figures/. */
export const FIGURE_FILES: Record<FigureName, string> = {
  guest: "guest.glb",
  "tesla-mars": "tesla.glb",
  "cheng-yi": "cheng-yi.glb",
  "tesla-volt": "tesla.glb",
};

const URLS = { guest: guestUrl, "tesla-mars": teslaUrl, "cheng-yi": chengYiUrl, "tesla-volt": teslaUrl };
const COLOURS = { guest: 0xffc15e, "tesla-mars": 0xff3b3b, "cheng-yi": 0x3fe0a0, "tesla-volt": 0x4aa8ff };

export interface Figure {
  readonly root: Object3D;
  readonly bones: Readonly<Record<string, Bone>>;
  readonly meshes: readonly SkinnedMesh[];
  readonly colour: Color;
  setBlink(closed: number): void;
  /** Radians relative to the head: positive yaw is to the figure's left, positive pitch is up. */
  setEyes(yaw: number, pitch: number): void;
  setHandGlow(amount: number): void;
  setFirstPerson(on: boolean): void;
}

export async function buildFigure(name: FigureName, bytes: ArrayBuffer): Promise<Figure> {
  const root = (await new GLTFLoader().parseAsync(bytes, "")).scene;
  const bones: Record<string, Bone> = {};
  const meshes: SkinnedMesh[] = [];
  root.traverse((object) => {
    if (object instanceof Bone) bones[object.name] = object;
    if (object instanceof SkinnedMesh) meshes.push(object);
  });
  const colour = new Color(COLOURS[name]);
  const material = new MeshStandardMaterial({ color: 0xc89878, roughness: 0.6 });
  for (const mesh of meshes) {
    mesh.material = material;
    mesh.frustumCulled = false;
    mesh.castShadow = mesh.receiveShadow = true;
  }
  return {
    root,
    bones,
    meshes,
    colour,
    setBlink(closed) {
      for (const mesh of meshes) mesh.morphTargetInfluences?.fill(closed);
    },
    setEyes(yaw, pitch) {
      bones.eye_l.rotation.set(-pitch, yaw, 0, "YXZ");
      bones.eye_r.rotation.set(-pitch, yaw, 0, "YXZ");
    },
    setHandGlow(amount) {
      material.emissive.copy(colour).multiplyScalar(amount * 0.1);
    },
    setFirstPerson(on) {
      for (const mesh of meshes)
        mesh.geometry.setDrawRange(0, on ? mesh.userData.firstPersonIndices : Infinity);
    },
  };
}

export async function loadFigure(name: FigureName, manager: LoadingManager): Promise<Figure> {
  const bytes = await new FileLoader(manager).setResponseType("arraybuffer").loadAsync(URLS[name]);
  return buildFigure(name, bytes as ArrayBuffer);
}
