import {
  AlwaysStencilFunc,
  EqualStencilFunc,
  type Material,
  type Mesh,
  type Object3D,
  ReplaceStencilOp,
} from "three";

/** Stencil bits, set wherever a protected object is the nearest thing. */
export const NO_BLOOM = 1;
/** Also spared the haze and the vignette: for materials that are not tone mapped, which are the cards. */
export const AS_DRAWN = 2;

function markMaterial(material: Material): void {
  // Halos and beams are see-through: what lies behind them is not theirs to protect.
  if (!material.depthWrite) return;
  material.stencilWrite = true;
  material.stencilFunc = AlwaysStencilFunc;
  material.stencilZPass = ReplaceStencilOp;
  material.stencilRef = material.toneMapped ? NO_BLOOM : NO_BLOOM | AS_DRAWN;
}

export function markProtected(object: Object3D): void {
  const material = (object as Partial<Mesh>).material;
  if (Array.isArray(material)) material.forEach(markMaterial);
  else if (material) markMaterial(material);
}

/** Material settings that draw only where a stencil bit is set, or only where it is clear. */
export const onlyWhere = (bit: number, state: "set" | "clear") => ({
  stencilWrite: true,
  stencilWriteMask: 0,
  stencilFunc: EqualStencilFunc,
  stencilFuncMask: bit,
  stencilRef: state === "set" ? bit : 0,
});
