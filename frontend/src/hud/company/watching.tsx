import type { VNode } from "preact";
import { t } from "../../i18n";
import type { TableView } from "../../net/game";
import { firstFreeSeat } from "../../table/people/seating";
import { CardChip, Icon } from "../controls/pictures/signs";
import { useNavigation } from "../navigation";
import { useTable } from "../table-context";

export function WatcherCount(): VNode | null {
  const count = useTable().talk.watchers.value;
  if (count === 0) return null;
  return (
    <span class="watchers" role="img" aria-label={t("watch.count", { number: count })} data-watchers={count}>
      <Icon name="watch" />
      {count}
    </span>
  );
}

/** Between looking on and looking for a chair. */
export function WatchButton(): VNode | null {
  const table = useTable();
  const { game, token, goTo } = useNavigation();
  const [seating, isWatching] = [table.chairs.seating.value, table.chairs.isWatching.value];
  if (!seating || seating.seat !== null || seating.terms.pair) return null;
  const hasChair = !seating.closed && !seating.terms.rated && firstFreeSeat(seating) !== null;
  if (isWatching ? !hasChair : !seating.takes_watchers) return null;
  return (
    <button
      type="button"
      class="button"
      data-action={isWatching ? "join" : "watch"}
      onClick={() => goTo({ game, token, watch: !isWatching })}
    >
      <Icon name={isWatching ? "here" : "watch"} />
      {t(isWatching ? "open.join" : "open.watch")}
    </button>
  );
}

/** For a watcher, once the hand is scored: what each seat held, in the order that it was played. */
export function HandsAsPlayed({ view }: { view: TableView }): VNode {
  const { seatName } = useTable().words;
  const laid = view.course?.tricks.flatMap((trick) => trick.cards) ?? [];
  return (
    <dl class="hands-as-played" translate={false}>
      {view.card_counts.map((_, seat) => (
        <div key={seat}>
          <dt>{seatName(seat)}</dt>
          <dd>{laid.map((each) => each.seat === seat && <CardChip key={each.card} card={each.card} />)}</dd>
        </div>
      ))}
    </dl>
  );
}
