/** The pictures that the room opened without. They are fetched behind the game, a few at a time. */
import { keep, recall } from "../../browser/storage";

/** Holds the address of the script whose pictures have all arrived, and so are in the browser's cache. */
const KEY = "klaverjas.pictures";
/** Few enough to leave the line free for moves, and for a frame to have one picture to upload at most. */
const AT_ONCE = 2;
const RETRY_SECONDS = [5, 20, 60, 300];

export class Backlog {
  /** Whether pictures that are asked for now may begin as sketches. */
  open: boolean;
  private readonly errands: (() => Promise<void>)[] = [];

  constructor(private readonly build: string) {
    this.open = recall(KEY) !== build;
  }

  add(errand: () => Promise<void>, urgent = false): void {
    if (urgent) this.errands.unshift(errand);
    else this.errands.push(errand);
  }

  /** `changed` is called after each round. What fails stays a sketch, and is tried again a few times. */
  async clear(changed: () => void): Promise<void> {
    this.open = false;
    if (this.errands.length === 0) return;
    for (const seconds of [0, ...RETRY_SECONDS]) {
      await new Promise((due) => setTimeout(due, seconds * 1000));
      const round = this.errands.splice(0);
      const work = async () => {
        for (let errand = round.shift(); errand; errand = round.shift()) {
          const again = errand;
          await errand().catch(() => this.add(again));
        }
      };
      await Promise.all(Array.from({ length: AT_ONCE }, work));
      changed();
      if (this.errands.length === 0) return keep(KEY, this.build);
    }
  }
}

/** A page has one room. The script's name changes with any of its pictures. */
export const backlog = new Backlog(import.meta.url);
