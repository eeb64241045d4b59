import { signal } from "@preact/signals";
import type { Piece, Station } from "./stations";
import type { Turntable } from "./turntable";

export const RETRY_MS = 20_000;

type Player = Pick<Turntable, "play" | "fadeOut">;

/** Plays a station's pieces round and round. The old piece fades only when the new one sounds. */
export class Radio {
  readonly onAir = signal<Piece | "tuning" | "failed" | null>(null);
  private station: Station | null = null;
  /** Where each station goes on, so that coming back to one brings another piece. */
  private readonly positions = new Map<Station, number>();
  private sounding: Player | null = null;
  private turns = 0;
  /** Counts the changes of mind, so that an answer to an older wish can be dropped. */
  private wishes = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly players: readonly Player[],
    private readonly playlistsOf: (station: Station) => Promise<Piece[][]>,
    private readonly firstPosition = 0,
  ) {}

  tune(station: Station | null): void {
    this.station = station;
    this.onAir.value = station && "tuning";
    void this.next();
  }

  async next(): Promise<void> {
    const { station } = this;
    const wish = ++this.wishes;
    clearTimeout(this.retry);
    if (station === null) return this.handOverTo(null);

    const playlists = await this.playlistsOf(station).catch(() => []);
    const idle = this.players.filter((each) => each !== this.sounding);
    const player = idle[this.turns++ % idle.length];
    const from = this.positions.get(station) ?? this.firstPosition;
    for (const pieces of playlists) {
      for (let position = from; position < from + pieces.length && wish === this.wishes; position++) {
        const piece = pieces[position % pieces.length];
        const over = () => wish === this.wishes && void this.next();
        const sounds = await player.play(piece.address, over).then(
          () => true,
          () => false,
        );
        if (sounds && wish === this.wishes) {
          this.positions.set(station, position + 1);
          this.onAir.value = piece;
          return this.handOverTo(player);
        }
      }
    }
    if (wish !== this.wishes) return;
    this.handOverTo(null);
    this.onAir.value = "failed";
    this.retry = setTimeout(() => void this.next(), RETRY_MS);
  }

  private handOverTo(player: Player | null): void {
    this.sounding = player;
    for (const other of this.players) if (other !== player) other.fadeOut();
  }
}
