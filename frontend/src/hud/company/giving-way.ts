/** Moves speech bubbles off other people's names, and off each other. */

export type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

const GAP = 4;
/** The cards are below, so down counts as so many times as far as up. */
const DISLIKE_OF_DOWN = 2;

/** The shortest way, as right and down, to a free spot on the screen. */
export function wayClear(box: Box, taken: readonly Box[], bounds: Box): [number, number] | null {
  const right = Math.max(bounds.left + GAP - box.left, Math.min(0, bounds.right - GAP - box.right));
  const inTheWay = taken.filter((each) => each.left < box.right + right && each.right > box.left + right);
  const [highest, lowest] = [bounds.top + GAP - box.top, bounds.bottom - GAP - box.bottom];
  const ontoScreen = Math.max(highest, Math.min(0, lowest));
  const cost = (down: number) => (down > 0 ? DISLIKE_OF_DOWN * down : -down);
  const free = inTheWay
    .flatMap((each) => [each.top - GAP - box.bottom, each.bottom + GAP - box.top])
    .concat(ontoScreen)
    .filter((down) => down >= highest && down <= lowest)
    .filter((down) =>
      inTheWay.every((each) => each.bottom <= box.top + down || each.top >= box.bottom + down),
    )
    .sort((one, other) => cost(one) - cost(other));
  return free.length > 0 ? [right, free[0]] : null;
}

/** A bubble names its speaker, so it may lie on their own plate. */
export function giveWay(bubbles: HTMLElement): void {
  const plates = [...document.querySelectorAll<HTMLElement>("#hud > * > .plate")];
  const placed: Box[] = [];
  for (const speech of bubbles.querySelectorAll<HTMLElement>(".speech")) {
    speech.style.translate = "";
    const box = () => (speech.firstElementChild as Element).getBoundingClientRect();
    // Whoever is out of view has their bubble parked off the screen.
    if (box().right < 0) continue;
    const names = plates
      .filter((plate) => plate.dataset.place !== speech.dataset.speaker)
      .flatMap((plate) => plate.querySelector(".name")?.getBoundingClientRect() ?? []);
    const clearOf = (taken: Box[]) => wayClear(box(), taken, bubbles.getBoundingClientRect());
    const [right, down] = clearOf([...names, ...placed]) ?? clearOf(names) ?? clearOf([]) ?? [0, 0];
    speech.style.translate = `${right}px ${down}px`;
    placed.push(box());
  }
}
