import { expect, it, vi } from "vitest";
import { choose } from "../../src/audio/choices";
import { openOnGesture } from "../../src/audio/output";

it("asks to be heard in silent mode only while a station is on", () => {
  const audioSession = { type: "auto" };
  vi.stubGlobal("navigator", { audioSession });
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal(
    "AudioContext",
    class {
      state = "running";
    },
  );
  vi.stubGlobal(
    "GainNode",
    class {
      gain = { setTargetAtTime() {} };
      connect() {}
    },
  );
  openOnGesture(() => {});
  window.dispatchEvent(new Event("click"));
  expect(audioSession.type).toBe("auto");
  choose({ station: "jazz" });
  expect(audioSession.type).toBe("playback");
  choose({ station: null });
  expect(audioSession.type).toBe("auto");
});
