import { signal } from "@preact/signals";
import { keep, recall } from "../../browser/storage";

const STORAGE_KEY = "klaverjas.scoresheets.1";
const MOST_KEPT = 60;

function everything(): Record<string, unknown> {
  try {
    return { ...JSON.parse(recall(STORAGE_KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/** A value that outlasts a reload. Scanning a QR code twice gives two tabs, which share it. */
export class Kept<Value> {
  private readonly current;

  constructor(
    private readonly name: string,
    private readonly atFirst: Value,
  ) {
    this.current = signal(this.read());
    globalThis.addEventListener?.("storage", () => {
      this.current.value = this.read();
    });
  }

  get value(): Value {
    return this.current.value;
  }

  update(change: (before: Value) => Value): void {
    const after = change(this.read());
    const others = Object.entries(everything()).filter(([name]) => name !== this.name);
    keep(STORAGE_KEY, JSON.stringify(Object.fromEntries([...others, [this.name, after]].slice(-MOST_KEPT))));
    this.current.value = after;
  }

  private read(): Value {
    return (everything()[this.name] as Value | undefined) ?? this.atFirst;
  }
}
