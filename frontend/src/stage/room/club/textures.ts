import { LinearFilter, type LoadingManager, RepeatWrapping, SRGBColorSpace, type Texture } from "three";
import { loadTexture } from "../../loading/textures";

const addresses = import.meta.glob<string>("@assets/club/*.{webp,jpg}", {
  query: "?url",
  import: "default",
  eager: true,
});

/** The club's pictures, by file name without its extension. */
export type Textures = (name: string) => Texture;

export async function loadTextures(manager: LoadingManager): Promise<Textures> {
  const textures = new Map<string, Texture>();
  const loads = Object.entries(addresses).map(async ([path, address]) => {
    const name = path.slice(path.lastIndexOf("/") + 1, path.lastIndexOf("."));
    const texture = await loadTexture(address, manager).catch(() => {
      throw new Error(`Could not load the club's picture ${address}`);
    });
    texture.flipY = false;
    if (name.startsWith("baked-")) {
      // Smaller levels would mix neighbouring charts.
      texture.generateMipmaps = false;
      texture.minFilter = LinearFilter;
    } else {
      texture.wrapS = texture.wrapT = RepeatWrapping;
      texture.anisotropy = 4;
    }
    if (path.endsWith(".webp")) texture.colorSpace = SRGBColorSpace;
    textures.set(name, texture);
  });
  await Promise.all(loads);
  return (name) => {
    const texture = textures.get(name);
    if (!texture) throw new Error(`The club has no picture named ${name}`);
    return texture;
  };
}
