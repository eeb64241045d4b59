/**
 * The flat table and the windows move down for the notices. An open window does not move back up when one
 * passes: that would put Leave under a finger on its way to Rematch.
 */
let kept = { width: 0, height: 0 };

export function makeRoomForNotices(): void {
  const { clientWidth: width = 0, clientHeight: height = 0 } = document.querySelector(".notices") ?? {};
  // On a screen that was turned, everything has moved anyway.
  kept = { width, height: width === kept.width ? Math.max(height, kept.height) : height };
  const { style } = document.documentElement;
  style.setProperty("--notices", `${height}px`);
  style.setProperty("--under-notices", kept.height ? `calc(var(--top-bar) + ${kept.height}px)` : "0px");
}

/** For a window that opens. A notice that it hides may be back within the frame, unseen by any observer. */
export function forgetPassedNotices(): () => void {
  kept.height = 0;
  makeRoomForNotices();
  return () => requestAnimationFrame(makeRoomForNotices);
}
