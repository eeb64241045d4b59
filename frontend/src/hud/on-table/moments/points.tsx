/** Roem's points rise over the middle of the trick, and fly to their figure in the bar. */
import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableView } from "../../../net/game";
import type { EarnedPoints } from "../../../pacing/moments/moment";
import { POINTS, type Showing } from "../../../pacing/moments/showing";
import { useTable } from "../../table-context";
import { usePin } from "../use-pin";

export function Points({ showing, roem }: { showing: Showing; roem: EarnedPoints }): VNode {
  const leg = showing.leg.value;
  const token = useRef<HTMLSpanElement>(null);
  const pin = usePin<HTMLDivElement>({ trick: true });
  useLayoutEffect(() => {
    const figure = document.querySelector(`[data-roem="${roem.team}"]`);
    if (leg !== "flying" || !token.current || !pin.current || !figure) return;
    const [from, to] = [middleOf(pin.current), middleOf(figure)];
    token.current.style.setProperty("--to-x", `${to.x - from.x}px`);
    token.current.style.setProperty("--to-y", `${to.y - from.y}px`);
  }, [leg]);

  return (
    <div ref={pin} class="pinned">
      {(leg === "rising" || leg === "flying") && (
        <span ref={token} class={`points ${leg}`} style={{ "--flight": `${POINTS.land - POINTS.leave}s` }}>
          <b>+{roem.points}</b>
        </span>
      )}
    </div>
  );
}

function middleOf(element: Element): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The bar's roem of both teams. */
export function LandedRoem({ view }: { view: TableView }): VNode {
  const table = useTable();
  const { moments } = table.pacer;
  const justLanded = (team: number) =>
    moments.showing.value.some(({ moment, leg }) => moment.roem?.team === team && leg.value === "landed");
  return (
    <>
      {table.words.teamsInOrder().map((team, order) => (
        <Fragment key={team}>
          {order > 0 && " – "}
          <span data-roem={team} class={justLanded(team) ? "just-landed" : undefined}>
            {moments.landedRoem(team, view.tally.roem[team])}
          </span>
        </Fragment>
      ))}
    </>
  );
}
