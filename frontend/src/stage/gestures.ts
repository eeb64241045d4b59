/** Mouse, touch and keys on the room: drag to look, wheel or pinch to lean in, tap to pick. */
import { isTail } from "../browser/double-press";

export interface GestureListener {
  move(yaw: number, pitch: number, lean: number): void;
  faceTable(): void;
  hover(x: number, y: number): void;
  tap(x: number, y: number): void;
}

const TAP_SLOP_PX = 8;
const RADIANS_ACROSS_HEIGHT = 1.5;
const LEAN_PER_WHEEL_PX = 0.0018;
const WHEEL_LINE_PX = 33;
const LEAN_PER_PINCH_PX = 0.005;
const KEYS: Record<string, [number, number, number]> = {
  a: [0.2, 0, 0],
  d: [-0.2, 0, 0],
  w: [0, 0.15, 0],
  s: [0, -0.15, 0],
  "+": [0, 0, 0.25],
  "=": [0, 0, 0.25],
  "-": [0, 0, -0.25],
};

export function listenForGestures(surface: HTMLElement, listener: GestureListener): void {
  const pressed = new Map<number, PointerEvent>();
  let travelled = 0;

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    travelled = pressed.size === 0 ? 0 : Infinity;
    pressed.set(event.pointerId, event);
  });

  surface.addEventListener("pointermove", (event) => {
    const last = pressed.get(event.pointerId);
    if (!last) {
      if (event.pointerType !== "touch") listener.hover(event.clientX, event.clientY);
      return;
    }
    pressed.set(event.pointerId, event);
    travelled += distance(event, last);
    const other = [...pressed.values()].find((each) => each !== event);
    if (other) listener.move(0, 0, (distance(event, other) - distance(last, other)) * LEAN_PER_PINCH_PX);
    else if (travelled > TAP_SLOP_PX) {
      const perPixel = RADIANS_ACROSS_HEIGHT / surface.clientHeight;
      listener.move((event.clientX - last.clientX) * perPixel, (event.clientY - last.clientY) * perPixel, 0);
    }
  });

  surface.addEventListener("pointerup", (event) => {
    const tapped = pressed.delete(event.pointerId) && travelled <= TAP_SLOP_PX;
    if (tapped) listener.tap(event.clientX, event.clientY);
  });
  surface.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  surface.addEventListener("dblclick", () => {
    // Not if it began on a card or a button.
    if (!isTail(null)) listener.faceTable();
  });

  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX);
    listener.move(0, 0, -pixels * LEAN_PER_WHEEL_PX);
  };
  surface.addEventListener("wheel", onWheel, { passive: false });

  window.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement) return;
    const movement = KEYS[event.key.toLowerCase()];
    if (movement) listener.move(...movement);
    else if (event.key === "0") listener.faceTable();
    else return;
    // Or it would skip a pause as well.
    event.preventDefault();
  });
}

const distance = (a: PointerEvent, b: PointerEvent) =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
