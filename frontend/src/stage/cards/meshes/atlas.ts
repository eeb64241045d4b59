import {
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  type LoadingManager,
  SRGBColorSpace,
} from "three";
import { DECK } from "../../../deck/codes";
import { type Print, printsOf } from "../../../deck/pictures";
import { backlog } from "../../loading/backlog";
import { sketchOf } from "../../loading/sketches";
import { loadImage } from "../../loading/textures";

const WIDTH = 440;
const HEIGHT = 800;
/** What shows through where an operator's picture is transparent. */
const PAPER = "#f4e9d0";
const CODES = ["back", ...DECK];
const LAYERS = new Map(CODES.map((code, layer) => [code, layer]));

/** A card whose face the viewer may not know shows the back on both sides. */
export const layerOf = (face: string | null): number => (face === null ? 0 : (LAYERS.get(face) ?? 0));

/**
 * The whole deck as one texture: a layer for each picture, with its relief in the alpha channel. Every card is
 * in it from the start, if only as a sketch, and all of those become fine prints in the same frame.
 */
export async function loadAtlas(manager: LoadingManager): Promise<DataArrayTexture> {
  const data = new Uint8Array(WIDTH * HEIGHT * 4 * CODES.length);
  const atlas = Object.assign(new DataArrayTexture(data, WIDTH, HEIGHT, CODES.length), {
    colorSpace: SRGBColorSpace,
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
    magFilter: LinearFilter,
    anisotropy: 8,
  });
  const pixelsOf = pixelReader();
  async function press({ picture, relief }: Print, layer: number, counted?: LoadingManager): Promise<void> {
    const images = await Promise.all([
      loadImage(picture, counted),
      relief ? loadImage(relief, counted) : null,
    ]);
    const [colour, heights] = [pixelsOf(images[0], PAPER), images[1] && pixelsOf(images[1], "#000")];
    for (let index = 0; index < colour.length; index += 4) colour[index + 3] = heights?.[index] ?? 0;
    data.set(colour, layer * colour.length);
  }

  let sketches = 0;
  await Promise.all(
    CODES.map(async (code, layer) => {
      const [print, spare] = printsOf(code);
      if (spare) return press(print, layer, manager).catch(() => press(spare, layer, manager));
      const sketch = backlog.open ? sketchOf(print.picture) : undefined;
      if (!sketch) return press(print, layer, manager);
      sketches++;
      const finish = async () => {
        await press(print, layer);
        if (--sketches === 0) atlas.needsUpdate = true;
      };
      backlog.add(finish, true);
      return press({ picture: sketch, relief: null }, layer, manager);
    }),
  );
  atlas.needsUpdate = true;
  return atlas;
}

function pixelReader(): (image: HTMLImageElement, ground: string) => Uint8ClampedArray {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No 2D canvas to read the deck with");
  return (image, ground) => {
    context.fillStyle = ground;
    context.fillRect(0, 0, WIDTH, HEIGHT);
    context.drawImage(image, 0, 0, WIDTH, HEIGHT);
    return context.getImageData(0, 0, WIDTH, HEIGHT).data;
  };
}
