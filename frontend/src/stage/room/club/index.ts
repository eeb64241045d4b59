import type { LoadingManager, Scene, WebGLRenderer } from "three";
import { STEP } from "../../../pacing/step";
import type { Screens } from "../screens/prices";
import { createScreens, loadScreenFont } from "../screens/screens";
import { flicker } from "./flicker";
import { createHaze } from "./haze";
import { createLights } from "./lights";
import { assemble, loadParts } from "./model";
import { createMoods } from "./moods";
import { captureReflection } from "./reflection";
import { loadTextures } from "./textures";

export type { Screens } from "../screens/prices";

export interface Club {
  /** Advances the flicker and the dust by one STEP. */
  step(): void;
  /** `alpha` is how far the frame lies between the last two steps. */
  draw(alpha: number): void;
  setReducedMotion(on: boolean): void;
  setSeated(place: number, seated: boolean): void;
  /** Call when a lost WebGL context has come back. */
  restore(): void;
  showScreens(screens: Screens): void;
}

/** Adds the room, every light and the environment to the scene. The screens start with paintings. */
export async function loadClub(
  renderer: WebGLRenderer,
  scene: Scene,
  manager: LoadingManager,
): Promise<Club> {
  const [parts, textures] = await Promise.all([loadParts(manager), loadTextures(manager), loadScreenFont()]);
  const moods = createMoods();
  const time = { value: 0 };
  const screens = createScreens(textures, moods);
  screens.show({ kind: "paintings" });
  const room = assemble(parts, textures, moods).add(screens.group);
  scene.add(room, createLights(), createHaze(time));
  let reflection = captureReflection(renderer, room);
  scene.environment = reflection.texture;

  let steps = 0;
  let still = false;
  return {
    step() {
      if (!still) steps++;
    },
    draw(alpha) {
      if (still) return;
      time.value = (steps - 1 + alpha) * STEP;
      const walls = moods.sconceFlicker.value;
      for (let wall = 0; wall < walls.length; wall++) {
        walls[wall].set(flicker(2 * wall, time.value), flicker(2 * wall + 1, time.value));
      }
    },
    setReducedMotion(on) {
      still = on;
    },
    setSeated(place, seated) {
      moods.sitters.value[place].z = Number(seated);
    },
    restore() {
      reflection.dispose();
      reflection = captureReflection(renderer, room);
      scene.environment = reflection.texture;
    },
    showScreens: screens.show,
  };
}
