/** What the browser draws with. Imports nothing, so that it can be asked before the room is fetched. */
export type Gpu = "none" | "software" | "hardware";

export function findGpu(): Gpu {
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) return "none";
  const info = context.getExtension("WEBGL_debug_renderer_info");
  const name = String(context.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|softpipe|basic render/i.test(name) ? "software" : "hardware";
}
