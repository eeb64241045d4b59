import type { VNode } from "preact";
import { t } from "../../../i18n";
import { say, seatName } from "../../../i18n/words";
import type { Trick } from "../../../net/messages";
import { roemTotal } from "../../../pacing/beats";
import { CardPicture } from "../../controls/pictures/signs";
import { Window } from "../../controls/window";
import { closePanel } from "../../navigation";

export function LastTrickWindow({ trick }: { trick: Trick }): VNode {
  const roem = roemTotal(trick.roem);
  return (
    <Window title={t("panel.last-trick")} onClose={closePanel}>
      <ol class="trick">
        {trick.cards.map(({ seat, card }) => (
          <li key={card} class={seat === trick.winner ? "winner" : ""}>
            <CardPicture card={card} />
            {seatName(seat)}
          </li>
        ))}
      </ol>
      <p>{say({ key: roem ? "line.takesWithRoem" : "line.takes", seat: trick.winner, count: roem })}</p>
    </Window>
  );
}
