const ADDRESSES = import.meta.glob<string>("../../../assets/built/deck/**/*.{webp,svg}", {
  eager: true,
  query: "?url",
  import: "default",
});

const addressOf = (file: string) => ADDRESSES[`../../../assets/built/deck/${file}`];

/** The operator's own pictures and reliefs, which the server lists in the page. */
const OWN: Partial<Record<string, string>> = JSON.parse(globalThis.document?.body.dataset.cards ?? "{}");

export interface Print {
  readonly picture: string;
  readonly relief: string | null;
}

/** For a card's code ("JH") or "back": the operator's print, if any, then ours. Our relief fits only ours. */
export function printsOf(code: string): Print[] {
  const ours = { picture: addressOf(`${code}.webp`), relief: addressOf(`${code}.height.webp`) };
  const picture = OWN[code];
  return picture ? [{ picture, relief: OWN[`${code}.height`] ?? null }, ours] : [ours];
}

export const pictureOf = (code: string): string => printsOf(code)[0].picture;
/** A third of the bytes, for where a card is never large. */
export const lightPictureOf = (code: string): string => OWN[code] ?? addressOf(`light/${code}.webp`);
export const suitSignOf = (suit: string): string => addressOf(`suit-${suit}.svg`);
