import type { VNode } from "preact";
import { t } from "../../../i18n";
import { roemTotal } from "../../../pacing/moments/moment";
import { CardPicture } from "../../controls/pictures/signs";
import { Sentence } from "../../controls/sentence";
import { Window } from "../../controls/window";
import { NoWindow, useNavigation } from "../../navigation";
import { useTable, useWords } from "../../table-context";

export function LastTrickWindow(): VNode {
  const { say, seatName } = useWords();
  const { closeWindow } = useNavigation();
  const trick = useTable().shown.value.view?.course?.tricks.at(-1);
  if (!trick) return <NoWindow />;
  const roem = roemTotal(trick.roem);
  return (
    <Window title={t("panel.last-trick")} onClose={closeWindow}>
      <ol class="trick" translate={false}>
        {trick.cards.map(({ seat, card }) => (
          <li key={card} class={seat === trick.winner ? "winner" : ""}>
            <CardPicture card={card} />
            <span class="who">{seatName(seat)}</span>
          </li>
        ))}
      </ol>
      <p>
        <Sentence
          text={say({ key: roem ? "line.takesWithRoem" : "line.takes", seat: trick.winner, count: roem })}
        />
      </p>
    </Window>
  );
}
