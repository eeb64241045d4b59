import { ImageLoader, type LoadingManager, Texture } from "three";
import { backlog } from "./backlog";
import { sketchOf } from "./sketches";

/** A texture that can be given a larger picture, along with all its clones. */
class Sharpening extends Texture {
  private family: Sharpening[] = [this];

  override copy(source: this): this {
    this.family = source.family;
    this.family.push(this);
    return super.copy(source);
  }

  sharpen(image: HTMLImageElement): void {
    // On the GPU a texture cannot change its size.
    for (const each of this.family) each.dispose();
    this.image = image;
    for (const each of this.family) each.needsUpdate = true;
  }
}

export const loadImage = (address: string, manager?: LoadingManager): Promise<HTMLImageElement> =>
  new ImageLoader(manager).loadAsync(address);

/** While the room is opening this gives a sketch, which becomes the picture itself later. */
export async function loadTexture(address: string, manager: LoadingManager): Promise<Texture> {
  const sketch = backlog.open ? sketchOf(address) : undefined;
  const texture = new Sharpening(await loadImage(sketch ?? address, manager));
  texture.needsUpdate = true;
  if (sketch) backlog.add(async () => texture.sharpen(await loadImage(address)));
  return texture;
}
