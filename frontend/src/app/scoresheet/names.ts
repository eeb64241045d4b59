/** An initial, a title, a surname before its comma, or the start of "van Dijk". */
const NO_FIRST_NAME =
  /^(.|.*[.,]|van|von|de|den|der|ter|ten|la|le|mevrouw|meneer|frau|herr|madame|monsieur)$/i;

/** First names fit a phone, but only if they tell the four apart. */
export function shortNames(names: readonly string[]): readonly string[] {
  const firsts = names.map((name) => name.split(" ")[0] ?? "");
  const areClear =
    new Set(firsts).size === names.length && !firsts.some((first) => NO_FIRST_NAME.test(first));
  return areClear ? firsts : names;
}
