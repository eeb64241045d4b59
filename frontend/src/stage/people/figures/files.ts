import { FileLoader, type LoadingManager, RepeatWrapping, SRGBColorSpace, type Texture } from "three";
import { loadTexture } from "../../loading/textures";

const URLS = import.meta.glob<string>("@assets/figures/*", { eager: true, query: "?url", import: "default" });

function urlOf(file: string): string {
  const path = Object.keys(URLS).find((candidate) => candidate.endsWith(`/${file}`));
  if (path === undefined) throw new Error(`assets/built/figures/${file} is missing`);
  return URLS[path];
}

export async function fetchModel(file: string, manager: LoadingManager): Promise<ArrayBuffer> {
  return (await new FileLoader(manager).setResponseType("arraybuffer").loadAsync(urlOf(file))) as ArrayBuffer;
}

export type TextureKind = "colour" | "data" | "tile";
export type TextureSource = (name: string, kind: TextureKind) => Promise<Texture>;

/** Figures share some textures, and each should reach the GPU once. */
const textures = new Map<string, Promise<Texture>>();

export function texturesThrough(manager: LoadingManager): TextureSource {
  async function load(name: string, kind: TextureKind): Promise<Texture> {
    const texture = await loadTexture(urlOf(`${name}.jpg`), manager);
    texture.flipY = false;
    texture.anisotropy = 4;
    if (kind === "colour") texture.colorSpace = SRGBColorSpace;
    if (kind === "tile") texture.wrapS = texture.wrapT = RepeatWrapping;
    return texture;
  }
  return (name, kind) => {
    const texture = textures.get(name) ?? load(name, kind);
    textures.set(name, texture);
    texture.catch(() => textures.delete(name));
    return texture;
  };
}
