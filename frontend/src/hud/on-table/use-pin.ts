import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pin } from "../../table/pins";
import { useTable } from "../table-context";

/** A ref for an element that the stage keeps over a card, a place or the trick. */
export function usePin<T extends HTMLElement>({
  card,
  place,
  trick,
}: Pick<Pin, "card" | "place" | "trick">): RefObject<T | null> {
  const { pins } = useTable();
  const element = useRef<T>(null);
  useLayoutEffect(() => pins.add(element.current as T, { card, place, trick }), [pins, card, place, trick]);
  return element;
}
