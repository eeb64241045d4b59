import { WebGLRenderer } from "three";
import type { Gpu } from "./gpu";
import type { Quality } from "./quality";

export function createRenderer(canvas: HTMLCanvasElement, gpu: Gpu, fixed?: Quality): WebGLRenderer {
  // Smooth edges are nearly free on a GPU, and dear without one.
  const antialias = gpu === "hardware" || (fixed !== undefined && fixed !== "low");
  const renderer = new WebGLRenderer({
    canvas,
    antialias,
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
