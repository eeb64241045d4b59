import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pin } from "../../table/pins";
import { useTable } from "../table-context";

/** A ref for an element that the stage keeps over a card or a place. */
export function usePin<T extends HTMLElement>({
  card,
  place,
}: Pick<Pin, "card" | "place">): RefObject<T | null> {
  const { pins } = useTable();
  const element = useRef<T>(null);
  useLayoutEffect(() => pins.add(element.current as T, { card, place }), [pins, card, place]);
  return element;
}
