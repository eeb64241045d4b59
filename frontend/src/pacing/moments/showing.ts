/** Moments take their own time, in real seconds at any tempo, while the game goes on beneath them. */
import { signal } from "@preact/signals";
import type { Moment, MomentKind } from "./moment";

/** How long each kind lights the table. */
export const LIGHT_SECONDS: Readonly<Record<MomentKind, number>> = {
  roem: 2,
  stuk: 2.2,
  kraak: 2,
  nat: 3,
  pit: 3.6,
};
/** What everyone has announced stays beside them for long enough to be read and remembered. */
const ANNOUNCED_SECONDS = 6;
/** When a moment's points leave the table, and when they reach the bar. */
export const POINTS = { leave: 0.75, land: 1.35 } as const;

type Leg = "rising" | "flying" | "landed" | "unlit";

export class Showing {
  private static count = 0;
  readonly number = Showing.count++;
  seconds = 0;
  /** The same time, for whatever is not drawn frame by frame. */
  readonly leg = signal<Leg>("rising");

  constructor(readonly moment: Moment) {}

  get over(): boolean {
    return this.moment.roem?.source === "announced"
      ? this.seconds >= ANNOUNCED_SECONDS
      : this.leg.peek() === "unlit";
  }

  advance(seconds: number): void {
    this.seconds += seconds;
    if (this.seconds >= LIGHT_SECONDS[this.moment.kind]) this.leg.value = "unlit";
    else if (this.seconds >= POINTS.land) this.leg.value = "landed";
    else if (this.seconds >= POINTS.leave) this.leg.value = "flying";
  }
}

export const isLit = ({ leg }: Showing): boolean => leg.value !== "unlit";

/** The moments that a table is showing, the oldest first. */
export class Moments {
  readonly showing = signal<readonly Showing[]>([]);
  private readonly listeners = new Set<(moment: Moment) => void>();

  /** Tells of each moment as it begins, until the returned function is called. */
  listen(listener: (moment: Moment) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  begin(moment: Moment): void {
    this.showing.value = [...this.showing.peek(), new Showing(moment)];
    for (const listener of this.listeners) listener(moment);
  }

  advance(seconds: number): void {
    const showing = this.showing.peek();
    let ended = false;
    for (let index = 0; index < showing.length; index++) {
      showing[index].advance(seconds);
      ended ||= showing[index].over;
    }
    if (ended) this.showing.value = showing.filter((each) => !each.over);
  }

  clear(): void {
    if (this.showing.peek().length > 0) this.showing.value = [];
  }

  /** Those that still light the table. */
  get lit(): Moment[] {
    return this.showing.value.filter(isLit).map(({ moment }) => moment);
  }

  /** A team's roem as the bar shows it: points count there once they have landed. */
  landedRoem(team: number, tallied: number): number {
    return this.showing.value.reduce((shown, { moment: { roem }, leg }) => {
      if (roem?.team !== team) return shown;
      const underWay = leg.value === "rising" || leg.value === "flying";
      return underWay ? Math.min(shown, roem.before) : shown;
    }, tallied);
  }
}
