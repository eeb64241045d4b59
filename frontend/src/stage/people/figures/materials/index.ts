import type { Material } from "three";
import type { Character } from "../cast";
import type { TextureSource } from "../files";
import { cloth, solid, visor } from "./dress";
import { eye, hair, skin } from "./human";
import type { Signals } from "./shading";

export type { Signals };

/** The material for one of a model's meshes, chosen by the mesh's name. */
export async function materialFor(
  part: string,
  character: Character,
  signals: Signals,
  texture: TextureSource,
): Promise<Material> {
  const own = `${character.files}-${part}`;
  switch (part) {
    case "face":
      return skin(
        signals,
        ...(await Promise.all([texture(own, "colour"), texture(`${own}-relief`, "data")])),
        1,
        part,
      );
    case "arms": {
      const maps = await Promise.all([texture(own, "colour"), texture("arms-relief", "data")]);
      return skin(signals, ...maps, character.handRelief ?? 1, part);
    }
    case "eyes":
      return eye(signals, await texture(own, "colour"));
    case "hair":
      return hair(signals, await texture("hair", "tile"));
    case "cloth":
      return cloth(signals, await texture(own, "data"), character);
    case "solid":
      return solid(signals, character);
    case "visor":
      return visor(signals, character);
    default:
      throw new Error(`${character.files}.glb has a mesh named "${part}", for which there is no material`);
  }
}
