/** Keeps the screen on until the returned function is called, where the browser allows it. */
export function stayAwake(): () => void {
  const { wakeLock } = navigator as Partial<Navigator>;
  let held: Promise<WakeLockSentinel | null> | undefined;
  // A lock is lost whenever the page is hidden, and refused on a low battery.
  const hold = () => {
    if (!document.hidden) held = wakeLock?.request("screen").catch(() => null);
  };
  hold();
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    void held?.then((lock) => lock?.release());
  };
}
