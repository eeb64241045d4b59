import { Mesh, MeshBasicMaterial, MeshStandardMaterial } from "three";
import { expect, test } from "vitest";
import { AS_DRAWN, markProtected, NO_BLOOM } from "../../../src/stage/room/picture/stencil";

test("people are kept from bloom, cards from everything, and halos from nothing", () => {
  const skin = new MeshStandardMaterial();
  const card = new MeshBasicMaterial({ toneMapped: false });
  const halo = new MeshBasicMaterial({ transparent: true, depthWrite: false });
  markProtected(new Mesh(undefined, skin));
  markProtected(new Mesh(undefined, [card, halo]));
  expect(skin).toMatchObject({ stencilWrite: true, stencilRef: NO_BLOOM });
  expect(card).toMatchObject({ stencilWrite: true, stencilRef: NO_BLOOM | AS_DRAWN });
  expect(halo.stencilWrite).toBe(false);
});
