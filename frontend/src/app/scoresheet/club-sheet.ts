/** The sheet of a table at a club evening: what the server last said, and the changes still to be sent. */
import { signal } from "@preact/signals";
import { fetchInTime } from "../../net/http";
import type { Sheet, SheetView, WriteHand } from "../../net/scoresheet";
import { Kept } from "./kept";
import { type Change, changed, isSame } from "./scoring";

const ASK_EVERY_MS = 5000;
const [GONE, LOCKED, REFUSED] = [404, 409, 422];

interface State {
  view: SheetView | null;
  waiting: Change[];
  /** Hands that another phone wrote differently, until someone chooses. */
  clashes: WriteHand[];
  mustConfirmAgain: boolean;
}

export type Status =
  | "loading"
  | "unreached"
  | "sent"
  | "sending"
  | "offline"
  | "waiting"
  | "handedIn"
  | "closed"
  | "tooLate"
  | "gone";

const isHand = (change: Change): change is WriteHand => change.type === "hand";
const isOn = ({ sheet }: SheetView, { number, hand }: WriteHand) => isSame(sheet.hands[number - 1], hand);
const lastOfEach = (changes: Change[]) => [
  ...new Map(changes.filter(isHand).map((change) => [change.number, change])).values(),
];

export class ClubSheet {
  private readonly kept;
  private readonly link = signal<"up" | "down" | "gone">("up");
  private running: Promise<void> | null = null;

  constructor(private readonly address: string) {
    this.kept = new Kept<State>(address, { view: null, waiting: [], clashes: [], mustConfirmAgain: false });
  }

  get view(): SheetView | null {
    return this.kept.value.view;
  }

  /** With this phone's changes, unless both pairs have agreed on a sheet without them. */
  shown({ sheet, rules }: SheetView): Sheet {
    if (sheet.confirmed.every(Boolean)) return sheet;
    return this.kept.value.waiting.reduce((before, change) => changed(before, change, rules), sheet);
  }

  get clash(): WriteHand | undefined {
    const { view, clashes } = this.kept.value;
    return view && !view.is_locked ? clashes.find((own) => !isOn(view, own)) : undefined;
  }

  get mustConfirmAgain(): boolean {
    return this.kept.value.mustConfirmAgain;
  }

  /** The numbers of the hands that are otherwise on this phone than on the server. */
  get unsent(): number[] {
    const { view, waiting, clashes } = this.kept.value;
    const own = lastOfEach([...clashes, ...waiting]).filter((change) => view && !isOn(view, change));
    return own.map(({ number }) => number).sort((one, other) => one - other);
  }

  get status(): Status {
    const { view, waiting } = this.kept.value;
    const isDown = this.link.value === "down";
    if (this.link.value === "gone") return "gone";
    if (!view) return isDown ? "unreached" : "loading";
    if (view.is_locked && this.unsent.length > 0) return "tooLate";
    if (view.is_locked) return view.sheet.confirmed.every(Boolean) ? "handedIn" : "closed";
    if (waiting.length > 0) return isDown ? "waiting" : "sending";
    return isDown ? "offline" : "sent";
  }

  keepInTouch(): void {
    const ask = () => document.hidden || this.exchange();
    setInterval(ask, ASK_EVERY_MS);
    addEventListener("online", () => this.exchange());
    document.addEventListener("visibilitychange", ask);
    void this.exchange();
  }

  change(change: Change): void {
    this.kept.update((state) => ({
      ...state,
      waiting: [...state.waiting, change],
      mustConfirmAgain: state.mustConfirmAgain && isHand(change),
    }));
    void this.exchange();
  }

  settle(clash: WriteHand, keepsOwn: boolean): void {
    const replacing = this.view?.sheet.hands[clash.number - 1] ?? null;
    this.kept.update((state) => ({
      ...state,
      clashes: state.clashes.filter(({ number }) => number !== clash.number),
    }));
    if (keepsOwn) this.change({ ...clash, replacing });
  }

  /** Sends what is waiting, in order, and learns what other phones have done. */
  exchange(): Promise<void> {
    this.running ??= this.sendAll().finally(() => {
      this.running = null;
    });
    return this.running;
  }

  private async sendAll(): Promise<void> {
    do {
      const next = this.view?.is_locked ? undefined : this.kept.value.waiting[0];
      const first = await this.ask(next);
      const isRefused = first === LOCKED || first === REFUSED;
      const view = isRefused ? await this.ask() : first;
      this.link.value = typeof view !== "number" ? "up" : view === GONE ? "gone" : "down";
      if (typeof view === "number") return;
      this.kept.update((before) => {
        const state = { ...before, view, clashes: before.clashes.filter((own) => !isOn(view, own)) };
        if (view.is_locked) return { ...state, waiting: unsentAtClosing(state.waiting, view) };
        // Another tab may have dealt with it meanwhile.
        if (!next || !isSame(state.waiting[0], next)) return state;
        return isRefused ? afterRefusal(state, view, next) : { ...state, waiting: state.waiting.slice(1) };
      });
    } while (this.kept.value.waiting.length > 0 && !this.view?.is_locked);
  }

  /** The sheet, or else the HTTP status: 0 if nothing usable came, as from a hall's wifi login page. */
  private async ask(change?: Change): Promise<SheetView | number> {
    const headers = { "Content-Type": "application/json" };
    const options = change && { method: "POST", headers, body: JSON.stringify({ change }) };
    try {
      const response = await fetchInTime(new Request(this.address, options));
      if (!response.ok) return response.status;
      const view = await response.json();
      return view.sheet ? view : 0;
    } catch {
      return 0;
    }
  }
}

/** They stay, for when the organiser opens the sheet again. */
const unsentAtClosing = (waiting: Change[], view: SheetView): Change[] =>
  lastOfEach(waiting)
    .filter((own) => !isOn(view, own))
    .flatMap(({ number }) => waiting.filter((change) => isHand(change) && change.number === number));

function afterRefusal(state: State, view: SheetView, refused: Change): State {
  if (!isHand(refused)) return { ...state, waiting: state.waiting.slice(1), mustConfirmAgain: true };
  const isThatHand = (change: Change) => isHand(change) && change.number === refused.number;
  const own = lastOfEach(state.waiting.filter(isThatHand)).filter((change) => !isOn(view, change));
  return {
    ...state,
    waiting: state.waiting.filter((change) => !isThatHand(change)),
    clashes: [...state.clashes.filter((change) => !isThatHand(change)), ...own],
  };
}
