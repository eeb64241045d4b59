const ADDRESSES = import.meta.glob<string>("../../../assets/built/deck/*.{webp,svg}", {
  eager: true,
  query: "?url",
  import: "default",
});

const addressOf = (file: string) => ADDRESSES[`../../../assets/built/deck/${file}`];

/** A card's picture by its code ("JH"), its relief ("JH.height"), or "back". */
export const pictureOf = (name: string): string => addressOf(`${name}.webp`);
export const suitSignOf = (suit: string): string => addressOf(`suit-${suit}.svg`);
