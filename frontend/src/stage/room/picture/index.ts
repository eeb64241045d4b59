import {
  ACESFilmicToneMapping,
  type Camera,
  type Object3D,
  PCFShadowMap,
  type Scene,
  Vector2,
  type WebGLRenderer,
} from "three";
import { Bloom } from "./bloom";
import { passCamera } from "./pass";
import { markProtected } from "./stencil";
import { createVignette } from "./vignette";

/** Turns the scene into the picture on the canvas. */
export interface Picture {
  /** In drawing-buffer pixels. */
  setSize(width: number, height: number): void;
  setBloom(on: boolean): void;
  render(): void;
  /** Compiles every shader that either bloom setting uses, those of hidden objects included. */
  warmUp(): Promise<void>;
  /** Keeps the bloom off this object and all that is or will be under it. */
  protect(object: Object3D): void;
}

/** Runs `action` with everything in the scene visible, in or out of view. */
function withAllShown(scene: Scene, action: () => void): void {
  const undo: (() => void)[] = [];
  scene.traverse((object) => {
    const { visible, frustumCulled } = object;
    undo.push(() => Object.assign(object, { visible, frustumCulled }));
    Object.assign(object, { visible: true, frustumCulled: false });
  });
  try {
    action();
  } finally {
    for (const step of undo) step();
  }
}

/** The renderer must have been made with `{ antialias: true, stencil: true }`. */
export function createPicture(renderer: WebGLRenderer, scene: Scene, camera: Camera): Picture {
  if (renderer.getContext().getContextAttributes()?.stencil === false) {
    throw new Error("The picture needs a renderer made with { stencil: true } to keep bloom off the cards.");
  }
  renderer.toneMapping = ACESFilmicToneMapping;
  renderer.shadowMap.enabled = true;
  renderer.shadowMap.type = PCFShadowMap;

  const bloom = new Bloom(renderer);
  const vignette = createVignette();
  const protectedRoots: Object3D[] = [];
  let bloomOn = true;
  const size = renderer.getDrawingBufferSize(new Vector2());
  bloom.setSize(size.x, size.y);

  function draw(withBloom: boolean): void {
    for (let index = 0; index < protectedRoots.length; index++) protectedRoots[index].traverse(markProtected);
    renderer.render(scene, camera);
    renderer.autoClear = false;
    if (withBloom) bloom.render();
    renderer.render(vignette, passCamera);
    renderer.autoClear = true;
  }

  return {
    setSize: (width, height) => bloom.setSize(Math.max(width, 1), Math.max(height, 1)),
    setBloom(on) {
      bloomOn = on;
    },
    render: () => draw(bloomOn),
    async warmUp() {
      await renderer.compileAsync(scene, camera);
      // Only drawing compiles the shadow and bloom shaders and uploads the textures.
      withAllShown(scene, () => draw(true));
      draw(bloomOn);
    },
    protect(object) {
      protectedRoots.push(object);
    },
  };
}
