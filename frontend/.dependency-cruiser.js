/** The client's layers, lowest first. Each imports only from those before it, and not from its neighbours. */
const LAYERS = [
  ["net"],
  ["browser", "pacing"],
  ["audio", "deck", "i18n"],
  ["table"],
  ["stage", "flat"],
  ["hud"],
  ["app"],
];
const STAGE = [["stage/loading"], ["stage/room"], ["stage/cards"], ["stage/people", "stage/moments"]];

const within = (folders) => `^src/(${folders.join("|")})/`;

const oneWay = (layers) =>
  layers.flatMap((layer, level) =>
    layer.flatMap((folder) => {
      const barred = layers
        .slice(level)
        .flat()
        .filter((other) => other !== folder);
      const rule = {
        name: `one-way-${folder}`,
        from: { path: within([folder]) },
        to: { path: within(barred) },
      };
      return barred.length > 0 ? [rule] : [];
    }),
  );

const rules = [
  ...oneWay(LAYERS),
  ...oneWay(STAGE),
  { name: "stage-joins-its-parts", from: { path: within(STAGE.flat()) }, to: { path: "^src/stage/[^/]+$" } },
  { name: "in-a-layer", from: {}, to: { path: "^src/", pathNot: within(LAYERS.flat()) } },
  { name: "no-circles", from: {}, to: { circular: true } },
  // The flat table must not download the room.
  { name: "three-on-stage", from: { pathNot: "^src/stage/" }, to: { path: "node_modules/(@types/)?three/" } },
  { name: "stage-on-demand", from: { pathNot: "^src/stage/" }, to: { path: "^src/stage/", dynamic: false } },
  // An import that is not found would slip through every rule above.
  { name: "resolved", from: {}, to: { couldNotResolve: true, pathNot: "^@assets/|\\?url$" } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
