import {
  type Object3D,
  PMREMGenerator,
  Scene,
  Vector3,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import { PROBE_HEIGHT } from "./baked-shader";

/** Photographs the room from over the table, for lacquer, leather, gilt and people to reflect. */
export function captureReflection(renderer: WebGLRenderer, room: Object3D): WebGLRenderTarget {
  const parent = room.parent;
  // Alone, so that neither cards nor people are in it. Without the lamp's beam the baize is
  // dim, which keeps its green off the faces.
  const empty = new Scene().add(room);
  const generator = new PMREMGenerator(renderer);
  const target = generator.fromScene(empty, 0, 0.05, 10, {
    size: 256,
    position: new Vector3(0, PROBE_HEIGHT, 0),
  });
  generator.dispose();
  parent?.add(room);
  return target;
}
