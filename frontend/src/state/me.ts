import { signal } from "@preact/signals";

export interface Me {
  readonly kind: "guest" | "vip" | "member";
  readonly name: string | null;
  readonly target: number;
}

/** Who the server takes the viewer to be. */
export const me = signal<Me>({ kind: "guest", name: null, target: 500 });
