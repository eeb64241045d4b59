/** The coarse copies that the build makes of the room's pictures, by the address of each picture itself. */

const PICTURES = import.meta.glob<string>("@assets/{club,figures,deck}/*.{webp,jpg}", {
  eager: true,
  query: "?url",
  import: "default",
});

const SKETCHES = {
  // The screens draw their paintings once.
  ...import.meta.glob<string>(["@assets/{club,figures}/*.{webp,jpg}", "!**/{baked-*,*-cloth.*,painting-*}"], {
    eager: true,
    query: "?sketch=0.5",
    import: "default",
  }),
  // Fewer texels would mix the light of neighbouring charts, and smudge the embroidery.
  ...import.meta.glob<string>(["@assets/club/baked-*", "@assets/figures/*-cloth.jpg"], {
    eager: true,
    query: "?sketch=1",
    import: "default",
  }),
  // Still more pixels than a card has on a laptop's screen.
  ...import.meta.glob<string>(["@assets/deck/*.webp", "!**/*.height.webp"], {
    eager: true,
    query: "?sketch=0.4",
    import: "default",
  }),
};

const BY_ADDRESS = new Map(Object.entries(SKETCHES).map(([path, sketch]) => [PICTURES[path], sketch]));

export const sketchOf = (address: string): string | undefined => BY_ADDRESS.get(address);
