import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useTable } from "../table-context";

/** What is left of a wait that the server told of with the seating. It renders again each second. */
export function useCountdown(): (seconds: number) => number {
  const seating = useTable().chairs.seating.value;
  const isRunning =
    seating?.starts_in != null || seating?.chairs.some((chair) => chair.seconds_left !== null);
  const now = useSignal(0);
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => {
      now.value = performance.now();
    }, 1000);
    return () => clearInterval(timer);
  }, [seating?.heardAt, isRunning]);
  const elapsed = Math.max(0, now.value - (seating?.heardAt ?? 0)) / 1000;
  return (seconds) => Math.max(0, Math.ceil(seconds - elapsed));
}

/** At an open table: the seconds that this seat has for its move. */
export function MoveClock({ seat }: { seat: number }): VNode | null {
  const table = useTable();
  const left = useCountdown();
  const { listed, chairs } = table.chairs.seating.value ?? {};
  const seconds = listed && table.shown.value.view?.turn === seat ? chairs?.[seat].seconds_left : null;
  if (seconds == null) return null;
  return (
    <b class="move-clock" role="timer" translate={false} data-clock={seat}>
      {left(seconds)}
    </b>
  );
}
