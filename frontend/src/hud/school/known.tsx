import type { VNode } from "preact";
import { t } from "../../i18n";
import type { Count } from "../../net/school";
import { CardChip, SuitChip } from "../controls/pictures/signs";
import { Window } from "../controls/window";
import { NoWindow, useNavigation } from "../navigation";
import { useTable, useWords } from "../table-context";
import { task } from "./state";

const chips = (cards: readonly string[]) =>
  cards.length > 0 ? cards.map((card) => <CardChip key={card} card={card} />) : t("known.none");

/** What a seat that counts knows. `brief` keeps to trumps, highest cards and voids. */
export function Known({ known, trump, brief }: { known: Count; trump: string; brief?: boolean }): VNode {
  const { seatName } = useWords();
  const seats = [...new Set([...known.voids, ...known.shown].map(({ seat }) => seat))].sort();
  const rows: [string, VNode[] | string][] = [
    [t("known.trumps"), chips(known.out.filter((card) => card[1] === trump))],
    [t("known.highest"), chips(known.highest)],
  ];
  if (!brief) rows.push([t("known.out"), chips(known.out.filter((card) => card[1] !== trump))]);
  for (const seat of seats) {
    const name = seatName(seat);
    const voids = known.voids.filter((each) => each.seat === seat);
    const shown = known.shown.filter((each) => each.seat === seat).map(({ card }) => card);
    if (voids.length)
      rows.push([t("known.lacks", { name }), voids.map(({ suit }) => <SuitChip key={suit} suit={suit} />)]);
    if (shown.length && !brief) rows.push([t("known.holds", { name }), chips(shown)]);
  }
  return (
    <dl class="known" translate={false}>
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** At a puzzle, whose earlier tricks the pupil has not seen. */
export function KnownWindow(): VNode | null {
  const { closeWindow, page } = useNavigation();
  const trump = useTable().shown.value.tableau.trump;
  const about = task.value?.about;
  if (page !== "puzzles") return <NoWindow />;
  if (!about || !("puzzle" in about) || !trump) return null;
  const { known, level, solved } = about.puzzle;
  return (
    <Window title={t("known.title")} onClose={closeWindow}>
      <Known known={known} trump={trump} />
      <p class="small-print">{t("puzzles.standing", { level, solved })}</p>
      <button type="button" class="button" onClick={closeWindow}>
        {t("button.continue")}
      </button>
    </Window>
  );
}
