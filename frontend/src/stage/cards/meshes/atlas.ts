import {
  DataArrayTexture,
  ImageLoader,
  LinearFilter,
  LinearMipmapLinearFilter,
  type LoadingManager,
  SRGBColorSpace,
} from "three";
import { DECK } from "../../../deck/codes";
import { type Print, printsOf } from "../../../deck/pictures";

const WIDTH = 440;
const HEIGHT = 800;
/** What shows through where an operator's picture is transparent. */
const PAPER = "#f4e9d0";
const CODES = ["back", ...DECK];
const LAYERS = new Map(CODES.map((code, layer) => [code, layer]));

/** A card whose face the viewer may not know shows the back on both sides. */
export const layerOf = (face: string | null): number => (face === null ? 0 : (LAYERS.get(face) ?? 0));

/** The whole deck as one texture: a layer for each picture, with its relief in the alpha channel. */
export async function loadAtlas(manager: LoadingManager): Promise<DataArrayTexture> {
  const loader = new ImageLoader(manager);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No 2D canvas to read the deck with");
  const pixelsOf = async (address: string, ground: string) => {
    const image = await loader.loadAsync(address);
    context.fillStyle = ground;
    context.fillRect(0, 0, WIDTH, HEIGHT);
    context.drawImage(image, 0, 0, WIDTH, HEIGHT);
    return context.getImageData(0, 0, WIDTH, HEIGHT).data;
  };
  const read = ({ picture, relief }: Print) =>
    Promise.all([pixelsOf(picture, PAPER), relief ? pixelsOf(relief, "#000") : null]);

  const data = new Uint8Array(WIDTH * HEIGHT * 4 * CODES.length);
  await Promise.all(
    CODES.map(async (code, layer) => {
      const [print, spare] = printsOf(code);
      const [colour, relief] = await (spare ? read(print).catch(() => read(spare)) : read(print));
      for (let index = 0; index < colour.length; index += 4) colour[index + 3] = relief?.[index] ?? 0;
      data.set(colour, layer * colour.length);
    }),
  );

  return Object.assign(new DataArrayTexture(data, WIDTH, HEIGHT, CODES.length), {
    colorSpace: SRGBColorSpace,
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
    magFilter: LinearFilter,
    anisotropy: 8,
    needsUpdate: true,
  });
}
