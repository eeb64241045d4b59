import type { VNode } from "preact";
import { letterOf } from "../../../i18n/words";
import type { TableView } from "../../../net/game";
import type { Combination } from "../../../net/messages";
import { earnedBy, roemTotal } from "../../../pacing/moments/moment";
import type { TableModel } from "../../../table/model";
import { SuitSign } from "../../controls/pictures/signs";
import { Sentence } from "../../controls/sentence";
import { useTable } from "../../table-context";

interface Announced {
  readonly seat: number;
  readonly combinations: readonly Combination[];
  readonly counts: boolean;
}

/** From voorhand on. In Klaberjass only the best is shown. */
export function announcementsOf(view: TableView): Announced[] {
  const all = view.course?.announcements ?? [];
  return all
    .map((_, turn) => ((view.course?.voorhand ?? 0) + turn) % all.length)
    .filter((seat) => !view.stock || seat === view.announcement_winner)
    .map((seat) => ({ seat, combinations: all[seat], counts: earnedBy(view, "announced", seat).length > 0 }));
}

function justAnnounced(table: TableModel): Announced[] {
  const { view } = table.shown.value;
  const showing = table.pacer.moments.showing.value.some(({ moment }) => moment.roem?.source === "announced");
  return view && showing ? announcementsOf(view) : [];
}

/** What a seat has just announced, over its name. */
export function Announcement({ seat }: { seat: number }): VNode | null {
  const table = useTable();
  const announced = justAnnounced(table).find((each) => each.seat === seat);
  if (!announced?.combinations.length) return null;
  return (
    <span class={`call announced ${announced.counts ? "counts" : "lapses"}`}>
      <span class="announcer">{table.words.seatName(seat)}</span>
      {announced.combinations.map((combination) => (
        <span key={combination.cards.join()} class="combination">
          <CombinationChip combination={combination} />
          <b class="worth">{combination.points}</b>
        </span>
      ))}
    </span>
  );
}

/** All on one scrap of paper, so that it stays clear of the trick on a phone too. */
function CombinationChip({ combination: { kind, cards } }: { combination: Combination }): VNode {
  if (kind === "four") return <span class="chip suit-S">4 × {letterOf(cards[0])}</span>;
  const letters = cards.map(letterOf);
  return (
    <span class={`chip suit-${cards[0][1]}`}>
      {cards.length > 3 ? `${letters[0]} … ${letters.at(-1)}` : letters.join(" ")}
      <SuitSign suit={cards[0][1]} />
    </span>
  );
}

/** The same in words. The message line says who is paid. */
export function SpokenAnnouncements(): VNode {
  const table = useTable();
  const { t, seatName, combinationName } = table.words;
  const sentences = justAnnounced(table).map(({ seat, combinations }) => {
    const held = [...combinations.map(combinationName), roemTotal(combinations) || t("roem.nothing")];
    return `${seatName(seat)}: ${held.join(", ")}.`;
  });
  return (
    <p class="for-screen-readers" aria-live="polite" data-announced>
      {sentences.length > 0 && <Sentence text={`${t("roem.title")}. ${sentences.join(" ")}`} />}
    </p>
  );
}
