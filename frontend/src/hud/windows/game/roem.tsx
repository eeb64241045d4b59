import type { VNode } from "preact";
import { t } from "../../../i18n";
import { combinationName, say, seatName, teamName } from "../../../i18n/words";
import type { SeatView } from "../../../net/messages";
import { roemTotal } from "../../../pacing/beats";
import { CardChip } from "../../controls/pictures/signs";
import { Answers, Window } from "../../controls/window";

export function RoemWindow({ view, onDone }: { view: SeatView; onDone: () => void }): VNode {
  const announcements = view.course?.announcements ?? [];
  const winner = view.announcement_winner ?? view.seat;
  const counted = view.tally.earned.filter((item) => item.source === "announced");
  const points = roemTotal(counted.map((item) => item.combination));
  const seats = announcements.map((_, turn) => ((view.course?.voorhand ?? 0) + turn) % announcements.length);
  return (
    <Window title={t("roem.title")}>
      <table class="ledger announcements">
        <tbody>
          {seats
            .filter((seat) => !view.stock || seat === winner)
            .map((seat) => (
              <tr key={seat} class={counted.some((item) => item.seat === seat) ? "counts" : "lapses"}>
                <th scope="row">{seatName(seat)}</th>
                <td class="words">
                  {announcements[seat].length === 0 && t("roem.nothing")}
                  {announcements[seat].map((combination) => (
                    <div key={combination.cards.join()}>
                      {combination.cards.map((card) => (
                        <CardChip key={card} card={card} />
                      ))}
                      <small>{combinationName(combination)}</small>
                    </div>
                  ))}
                </td>
                <td>{roemTotal(announcements[seat]) || ""}</td>
              </tr>
            ))}
        </tbody>
      </table>
      <p>{say({ key: "roem.result", seat: winner, count: points }, { team: teamName(winner % 2) })}</p>
      <Answers yes={t("button.ok")} onYes={onDone} />
    </Window>
  );
}
