import { WebGLRenderer } from "three";
import type { Gpu } from "./gpu";

export function createRenderer(canvas: HTMLCanvasElement, gpu: Gpu): WebGLRenderer {
  const renderer = new WebGLRenderer({
    canvas,
    antialias: true,
    stencil: true,
    powerPreference: "high-performance",
  });
  // llvmpipe's anisotropic filter can take minutes over one frame.
  const filterPlainly = () => {
    if (gpu === "software") renderer.capabilities.getMaxAnisotropy = () => 1;
  };
  filterPlainly();
  canvas.addEventListener("webglcontextrestored", filterPlainly);
  return renderer;
}
