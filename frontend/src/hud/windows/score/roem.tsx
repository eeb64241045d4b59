import type { VNode } from "preact";
import type { TableView } from "../../../net/game";
import { earnedBy, roemTotal } from "../../../pacing/moments/moment";
import { CardChip } from "../../controls/pictures/signs";
import { Sentence } from "../../controls/sentence";
import { Answers, Window } from "../../controls/window";
import { NoWindow, useNavigation } from "../../navigation";
import { announcementsOf } from "../../on-table/moments/announcements";
import { useTable, useWords } from "../../table-context";

/** The hand's announcements once more. */
export function AnnouncedRoemWindow(): VNode {
  const { view } = useTable().shown.value;
  const { closeWindow } = useNavigation();
  return view?.course?.announcements ? <RoemWindow view={view} onDone={closeWindow} /> : <NoWindow />;
}

export function RoemWindow({ view, onDone }: { view: TableView; onDone: () => void }): VNode {
  const { t, say, seatName, combinationName } = useWords();
  const points = roemTotal(earnedBy(view, "announced"));
  return (
    <Window title={t("roem.title")}>
      <table class="ledger announcements" translate={false}>
        <tbody>
          {announcementsOf(view).map(({ seat, combinations, counts }) => (
            <tr key={seat} class={counts ? "counts" : "lapses"}>
              <th scope="row">{seatName(seat)}</th>
              <td class="words">
                {combinations.length === 0 && t("roem.nothing")}
                {combinations.map((combination) => (
                  <div key={combination.cards.join()}>
                    {combination.cards.map((card) => (
                      <CardChip key={card} card={card} />
                    ))}
                    <small>{combinationName(combination)}</small>
                  </div>
                ))}
              </td>
              <td>{roemTotal(combinations) || ""}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <Sentence text={say({ key: "roem.result", seat: view.announcement_winner ?? 0, count: points })} />
      </p>
      <Answers yes={t("button.ok")} onYes={onDone} />
    </Window>
  );
}
