import { signal } from "@preact/signals";

/** How tall the message line has grown, in CSS pixels. The flat table keeps the viewer's cards above it. */
export const promptHeight = signal(0);

const observer = new ResizeObserver(([{ target }]) => {
  promptHeight.value = target.clientHeight;
});

export function watchPrompt(element: HTMLElement | null): void {
  observer.disconnect();
  if (element) observer.observe(element);
}
