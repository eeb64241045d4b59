import type { VNode } from "preact";
import { isLit, LIGHT_SECONDS, type Moments } from "../pacing/moments/showing";

/** The light of each moment on the baize. The style sheet has one for every kind. */
export function Lights({ moments }: { moments: Moments }): VNode {
  const lit = moments.showing.value.filter(isLit);
  return (
    <>
      {lit.map(({ number, moment: { kind, place, times } }) => (
        <div
          key={number}
          class={`table-light ${kind} from-${place}`}
          style={{ "--lasts": `${LIGHT_SECONDS[kind]}s`, "--times": times }}
        />
      ))}
    </>
  );
}
