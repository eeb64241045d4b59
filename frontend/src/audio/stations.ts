/** The stations and their pieces: ours, and the operator's where there are any. */
import { answerTo, server } from "../net/http";

export const STATIONS = {
  rock: "Rock",
  funky: "Funky",
  jazz: "Jazz",
  jazzrock: "Jazzrock",
  pop: "Pop",
  "baroque-piano": "Baroque Piano",
  "baroque-organ": "Baroque Organ",
  klassiek: "Klassiek",
  natural: "Natural",
  cafe: "Café",
} as const;

export type Station = keyof typeof STATIONS;

/** Ours names a composer if it is an arrangement; the operator's names the artist in its tags. */
export type Piece = { address: string; title: string } & ({ composer: string | null } | { artist: string });

const FOLDER = "../../../assets/built/music";
const ADDRESSES = import.meta.glob<string>("../../../assets/built/music/*/*.mp3", {
  eager: true,
  query: "?url",
  import: "default",
});
const LISTINGS = import.meta.glob<{ file: string; title: string; composer: string | null }[]>(
  "../../../assets/built/music/*/pieces.json",
  { eager: true, import: "default" },
);

export const ourPieces = (station: Station): Piece[] =>
  LISTINGS[`${FOLDER}/${station}/pieces.json`].map(({ file, title, composer }) => ({
    address: ADDRESSES[`${FOLDER}/${station}/${file}`],
    title,
    composer,
  }));

/** The lists to try in turn: the operator's pieces, and ours should none of those play. */
export async function playlistsOf(station: Station): Promise<Piece[][]> {
  const own = await answerTo(server().GET("/_room/music"));
  if (typeof own === "number") throw new Error(`The list of music could not be fetched: ${own}`);
  return [own[station], ourPieces(station)].filter((pieces) => pieces !== undefined);
}
