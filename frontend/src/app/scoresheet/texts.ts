/** The page brings its own few texts, so that a phone need not fetch the room's five catalogues. */
const TEXTS: Record<string, string> = JSON.parse(
  document.getElementById("scoresheet")?.dataset.texts ?? "{}",
);

export const t = (key: string, values: Record<string, unknown> = {}): string =>
  (TEXTS[key] ?? key).replace(/{{(\w+)}}/g, (_, name) => String(values[name]));

/** Of four names by seat. */
export const pairName = (names: readonly string[], side: number): string =>
  [names[side], names[side + 2]].filter(Boolean).join(" & ") || t(side ? "team.theirs" : "team.ours");
