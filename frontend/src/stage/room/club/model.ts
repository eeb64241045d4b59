import modelAddress from "@assets/club/club.glb?url";
import { Group, InstancedMesh, type LoadingManager, type Material, Matrix4, type Mesh } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { yawOfQuarters } from "../layout";
import { createMaterial, isUnderTheLamp } from "./materials";
import type { Moods } from "./moods";
import type { Textures } from "./textures";

export async function loadParts(manager: LoadingManager): Promise<Mesh[]> {
  const model = await new GLTFLoader(manager).loadAsync(modelAddress);
  return model.scene.children as Mesh[];
}

/** Each part is modelled once and stands at every quarter turn that it names. */
export function assemble(parts: Mesh[], textures: Textures, moods: Moods): Group {
  const room = new Group();
  const materials = new Map<string, Material>();
  for (const { geometry, userData } of parts) {
    const { material: name, turns } = userData as { material: string; turns: number[] };
    const material = materials.get(name) ?? createMaterial(name, textures, moods);
    materials.set(name, material);
    geometry.setAttribute("chart", geometry.getAttribute("uv1")).deleteAttribute("uv1");

    const mesh = new InstancedMesh(geometry, material, turns.length);
    for (const [index, turn] of turns.entries()) {
      mesh.setMatrixAt(index, new Matrix4().makeRotationY(yawOfQuarters(turn)));
    }
    mesh.name = name;
    mesh.receiveShadow = true;
    // The table shades the knees, and a chair its sitter. The table's base is the one lacquered part not repeated.
    mesh.castShadow = name === "rail" || name === "tufted" || (name === "lacquer" && turns.length === 1);
    // Furniture goes before the people whom it may hide, or their stencil marks would stay on it.
    // The walls go last, so that their hidden pixels are never shaded.
    mesh.renderOrder = isUnderTheLamp(name) ? -1 : 1;
    room.add(mesh);
  }
  return room;
}
