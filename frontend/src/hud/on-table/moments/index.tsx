import type { VNode } from "preact";
import type { HandScore } from "../../../net/messages";
import type { MomentKind } from "../../../pacing/moments/moment";
import { useTable } from "../../table-context";
import { verdict } from "../../windows/score/sum";
import { usePin } from "../use-pin";
import { SpokenAnnouncements } from "./announcements";
import { Points } from "./points";

/** The HUD's share in the moments that matter. Their light is the table's own. */
export function Moments(): VNode {
  const showing = useTable().pacer.moments.showing.value;
  return (
    <>
      <div aria-hidden="true" translate={false}>
        {showing.map((each) => {
          const { kind, roem, hand } = each.moment;
          if (roem) return <Points key={each.number} showing={each} roem={roem} />;
          return hand && <Verdict key={each.number} kind={kind} hand={hand} />;
        })}
      </div>
      <SpokenAnnouncements />
    </>
  );
}

/** Over the cleared baize, until the sum says the same. */
function Verdict({ kind, hand }: { kind: MomentKind; hand: HandScore }): VNode {
  const table = useTable();
  const { window } = table.shown.value;
  return (
    <div ref={usePin<HTMLDivElement>({ trick: true })} class="pinned">
      {!window && <p class={`proclaimed ${kind}`}>{verdict(hand, table.words)}</p>}
    </div>
  );
}
