import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for a bar whose height depends on its words. `tell` hears each new height. */
export function useHeight(tell: (height: number) => void): RefObject<HTMLDivElement | null> {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => tell(target.clientHeight));
    observer.observe(bar.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return bar;
}
