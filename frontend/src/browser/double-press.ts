/**
 * A double click, a double tap and a second or held Enter are one gesture. Its first press often puts another
 * control under the pointer or the focus, which must not get the rest.
 *
 * No rule here asks only how soon a press came, because a script is faster than any person. A script's clicks
 * each count as the first, its taps take no time, and it focuses a control itself before it presses Enter.
 */

/** As long as systems wait for a second click. */
const TAIL_MS = 500;
/** A finger stays on the glass for this long at least, and may stray this far between two taps. */
const FINGER = { ms: 30, px: 32 };
const CONTROLS = "a, button, input, label, select, summary";
/** A second press on one of these undoes the first. */
const TOGGLES = "[aria-expanded], [aria-pressed=true], summary, [type=checkbox]";
/** The documented handles that a script may find on the very spot of its last tap. */
const HANDLES = "[data-action=deal], [data-action=continue], .choices button";

/** A card is known by its code: in the room it is both a part of the canvas and a button. */
type Control = Element | string | null;

/** What the pointer's gesture began on. */
let begunOn: Control = null;
let begunAs: string | null = null;
/** Whether the present press follows another of the same gesture. */
let follows = false;
let touch: PointerEvent | null = null;
let lastTap: { x: number; y: number; at: number; isFinger: boolean } | null = null;

let heldOn: EventTarget | null = null;
let keyedAt = -Infinity;
let waiting: { element: HTMLElement; timer: number } | null = null;

/**
 * Whether the pointer's present press, which has met `control`, is the tail of a press on something else, or of
 * one that it would undo.
 */
export function isTail(control: Control, undoes = false): boolean {
  const element = control instanceof Element ? control : null;
  // Preact gives an element another meaning where it can, so a control is the same only if it says the same.
  const words = element?.textContent ?? null;
  const scripted = touch && !lastTap?.isFinger && (element?.matches(HANDLES) ?? control !== null);
  if (follows && !scripted) return undoes || control !== begunOn || words !== begunAs;
  follows = false;
  [begunOn, begunAs] = [control, words];
  return false;
}

/** Moves the focus for the viewer. After Enter or Space it waits, on its window if any, until no second one can come. */
export function giveFocus(element: HTMLElement | null | undefined): void {
  stopWaiting();
  if (!element) return;
  const left = keyedAt + TAIL_MS - performance.now();
  if (left > 0 && element.matches(CONTROLS)) {
    (document.activeElement as HTMLElement | null)?.blur();
    element.closest<HTMLElement>("[role=dialog]")?.focus({ preventScroll: true });
    waiting = { element, timer: window.setTimeout(focusNow, left) };
  } else element.focus({ preventScroll: true });
}

/** What has the focus or is about to get it. */
export function focusHolder(): HTMLElement | null {
  const holder = waiting?.element.isConnected ? waiting.element : document.activeElement;
  return holder === document.body ? null : (holder as HTMLElement | null);
}

function stopWaiting(): void {
  window.clearTimeout(waiting?.timer);
  waiting = null;
}

function focusNow(): void {
  waiting?.element.focus({ preventScroll: true });
  stopWaiting();
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  keyedAt = -Infinity;
  stopWaiting();
  touch = event.pointerType === "mouse" ? null : event;
  if (!touch) return;
  // Safari does not count taps, and Chromium counts a script's too.
  follows =
    lastTap !== null &&
    touch.timeStamp - lastTap.at < TAIL_MS &&
    Math.hypot(touch.clientX - lastTap.x, touch.clientY - lastTap.y) <= (lastTap.isFinger ? FINGER.px : 0);
  if (!follows) begunOn = begunAs = null;
}

function onPointerUp({ clientX: x, clientY: y, timeStamp: at }: PointerEvent): void {
  if (touch && !follows) lastTap = { x, y, at, isFinger: at - touch.timeStamp >= FINGER.ms };
}

function onMouseDown(event: MouseEvent): void {
  if (!touch) {
    follows = event.detail > 1;
    if (!follows) begunOn = begunAs = null;
  }
  ignoreTail(event);
}

function onClick(event: MouseEvent): void {
  if (!event.isTrusted) return;
  // A click without a count comes from a key or a screen reader.
  if (event.detail === 0) keyedAt = performance.now();
  else ignoreTail(event);
}

function ignoreTail(event: MouseEvent): void {
  const element = (event.target as Element).closest<HTMLElement>(CONTROLS);
  // A label passes its click on to its input.
  const pressed = (element as HTMLLabelElement | null)?.control ?? element;
  if (pressed && isTail(pressed.dataset.card ?? pressed, pressed.matches(TOGGLES))) ignore(event);
}

function onKeyDown(event: KeyboardEvent): void {
  lastTap = null;
  const target = event.target as Element;
  if (event.key !== "Enter" && event.key !== " ") {
    keyedAt = -Infinity;
    focusNow();
  } else if (!event.repeat) {
    heldOn = target;
    // It skips a pause, and so may bring on the viewer's turn.
    if (target === document.body) keyedAt = performance.now();
  } else if (target !== heldOn && target.matches(CONTROLS)) ignore(event);
}

export function ignoreDoublePresses(): void {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("focusin", stopWaiting, true);
  addEventListener("popstate", () => (lastTap = null));
}
