/** What a browser tells about the device that it runs on. */
export interface Device {
  readonly userAgent: string;
  /** The GPU's name; null without WebGL 2. */
  readonly renderer: string | null;
  /** Whether the browser is too old for the room, as Safari is before 16. */
  readonly outdated: boolean;
  /** Whether a finger is the main pointer. It is not on a laptop with a touch screen. */
  readonly touchFirst: boolean;
  /** Of the screen, not the window, in CSS pixels. */
  readonly shortSide: number;
}

export const thisDevice = (): Device => ({
  userAgent: navigator.userAgent,
  renderer: findRenderer(),
  // This came together with a security policy that can allow WebAssembly alone, as the models need.
  outdated: !("timeout" in AbortSignal),
  touchFirst: matchMedia("(pointer: coarse)").matches,
  shortSide: Math.min(screen.width, screen.height),
});

export const drawsInSoftware = (renderer: string): boolean =>
  /swiftshader|llvmpipe|softpipe|basic render/i.test(renderer);

function findRenderer(): string | null {
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) return null;
  const info = context.getExtension("WEBGL_debug_renderer_info");
  const name = String(context.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return name;
}
