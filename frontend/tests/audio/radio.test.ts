import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { parseChoices } from "../../src/audio/choices";
import { Radio, RETRY_MS } from "../../src/audio/radio";
import { ourPieces, type Piece, STATIONS, type Station } from "../../src/audio/stations";

const LOADING_MS = 100;

class FakeTurntable {
  sounding: string | null = null;
  over = () => {};
  private abort = () => {};

  constructor(private readonly broken: Set<string>) {}

  async play(address: string, over: () => void): Promise<void> {
    this.fadeOut();
    await new Promise((resolve, reject) => {
      this.abort = reject;
      setTimeout(this.broken.has(address) ? reject : resolve, LOADING_MS);
    });
    Object.assign(this, { sounding: address, over });
  }

  fadeOut(): void {
    this.abort();
    this.sounding = null;
  }
}

function setUp(...unplayable: string[]) {
  const broken = new Set(unplayable);
  const turntables = [1, 2, 3].map(() => new FakeTurntable(broken));
  const pieces = (...names: string[]): Piece[] =>
    names.map((name) => ({ address: name, title: name, artist: "" }));
  const radio = new Radio(turntables, async (station) =>
    station === "pop" ? [pieces("own"), pieces("ours")] : [pieces(`${station} 1`, `${station} 2`)],
  );
  const heardAfter = async (ms: number) => {
    await vi.advanceTimersByTimeAsync(ms);
    return turntables.flatMap((each) => each.sounding ?? []);
  };
  const finish = () => turntables.find((each) => each.sounding)?.over();
  return { radio, broken, heardAfter, finish };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a station goes round, and a piece plays on until the next one sounds", async () => {
  const { radio, heardAfter, finish } = setUp();
  radio.tune("jazz");
  for (const piece of ["jazz 1", "jazz 2", "jazz 1"]) {
    expect(await heardAfter(LOADING_MS)).toEqual([piece]);
    expect(radio.onAir.value).toMatchObject({ title: piece });
    finish();
    expect(await heardAfter(LOADING_MS / 2)).toEqual([piece]);
  }
});

test.each([0, 30, 99, 100])("after choices %i ms apart only the last one is heard", async (ms) => {
  const { radio, heardAfter } = setUp();
  for (const last of ["cafe", null] as const) {
    for (const station of ["rock", "jazz", null, "funky", last] as const) {
      radio.tune(station);
      await heardAfter(ms);
    }
    expect(await heardAfter(RETRY_MS * 2)).toEqual(last ? ["cafe 1"] : []);
  }
  expect(radio.onAir.value).toBeNull();
});

test("a piece that does not play is passed over, and ours stand in for the operator's", async () => {
  const { radio, heardAfter } = setUp("jazz 1", "own");
  radio.tune("jazz");
  expect(await heardAfter(2 * LOADING_MS)).toEqual(["jazz 2"]);
  radio.tune("pop");
  expect(await heardAfter(2 * LOADING_MS)).toEqual(["ours"]);
});

test("a station out of reach says so, and comes back by itself", async () => {
  const { radio, broken, heardAfter } = setUp("jazz 1", "jazz 2");
  radio.tune("jazz");
  expect([await heardAfter(1000), radio.onAir.value]).toEqual([[], "failed"]);
  broken.clear();
  expect(await heardAfter(RETRY_MS)).toEqual(["jazz 1"]);
});

test.each(Object.keys(STATIONS) as Station[])("%s has three recordings", (station) => {
  const addresses = ourPieces(station).map((piece) => piece.address);
  expect(new Set(addresses.filter((address) => address.endsWith(".mp3"))).size).toBeGreaterThanOrEqual(3);
});

test("stored choices come back, and damaged ones mean silence", () => {
  const chosen = { station: "cafe", music: 0, sounds: 0.25 };
  expect(parseChoices(JSON.stringify(chosen))).toEqual(chosen);
  for (const text of [null, "{", "null", '{"station":"polka","music":7,"sounds":"1"}']) {
    expect(parseChoices(text)).toEqual({ station: null, music: 0.7, sounds: 0.7 });
  }
});
