import type { VNode } from "preact";
import type { TableView } from "../../../net/game";
import { roemTotal } from "../../../pacing/beats";
import { CardChip } from "../../controls/pictures/signs";
import { Sentence } from "../../controls/sentence";
import { Answers, Window } from "../../controls/window";
import { NoWindow, useNavigation } from "../../navigation";
import { useTable, useWords } from "../../table-context";

/** The hand's announcements once more. */
export function AnnouncedRoemWindow(): VNode {
  const { view } = useTable().shown.value;
  const { closeWindow } = useNavigation();
  return view?.course?.announcements ? <RoemWindow view={view} onDone={closeWindow} /> : <NoWindow />;
}

export function RoemWindow({ view, onDone }: { view: TableView; onDone: () => void }): VNode {
  const { t, say, seatName, teamName, combinationName } = useWords();
  const announcements = view.course?.announcements ?? [];
  const winner = view.announcement_winner ?? 0;
  const counted = view.tally.earned.filter((item) => item.source === "announced");
  const points = roemTotal(counted.map((item) => item.combination));
  const seats = announcements.map((_, turn) => ((view.course?.voorhand ?? 0) + turn) % announcements.length);
  return (
    <Window title={t("roem.title")}>
      <table class="ledger announcements" translate={false}>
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
      <p>
        <Sentence
          text={say({ key: "roem.result", seat: winner, count: points }, { team: teamName(winner % 2) })}
        />
      </p>
      <Answers yes={t("button.ok")} onYes={onDone} />
    </Window>
  );
}
