import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Pin, pin } from "../../table/pins";

/** A ref for an element that the stage keeps over a card or a place. */
export function usePin<T extends HTMLElement>({
  card,
  place,
}: Pick<Pin, "card" | "place">): RefObject<T | null> {
  const element = useRef<T>(null);
  useLayoutEffect(() => pin(element.current as T, { card, place }), [card, place]);
  return element;
}
