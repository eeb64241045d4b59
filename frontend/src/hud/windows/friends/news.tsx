/** Who comes and goes at a table of friends, and how a game ended while the viewer was away. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { keep, recall } from "../../../browser/storage";
import { t } from "../../../i18n";
import type { Seating } from "../../../net/messages";
import { fetchOutcome, type Outcome } from "../../../net/own-tables";
import { isMuted } from "../../../table/people/muting";
import { comingsAndGoings } from "../../../table/people/seating";
import { Icon } from "../../controls/pictures/signs";
import { useNavigation } from "../../navigation";
import { useTable } from "../../table-context";

const NEWS_SECONDS = 6;
const SEEN_KEY = "klaverjas.seenEnding";

export function ChairNews({ seating }: { seating: Seating }): VNode | null {
  const before = useRef(seating);
  const named = (name: string) => (isMuted(name) ? t("talk.somebody") : name);
  const news = useSignal<ReturnType<typeof comingsAndGoings>>([]);
  useEffect(() => {
    const fresh = comingsAndGoings(before.current, seating);
    before.current = seating;
    if (fresh.length > 0) news.value = fresh;
  }, [seating]);
  useEffect(() => {
    const timer = setTimeout(() => (news.value = []), news.value.length ? 1000 * NEWS_SECONDS : 0);
    return () => clearTimeout(timer);
  }, [news.value.length > 0 && news.value]);

  const isJoining = seating.seat !== null && seating.chairs[seating.seat].presence === "joining";
  const lines = isJoining
    ? [t("friends.news.joining_you")]
    : news.value.map(({ what, name }) => t(`friends.news.${what}`, { name: named(name) }));
  if (!seating.started || seating.seat === null || lines.length === 0) return null;
  return (
    <div class={`notice plaque ${isJoining ? "own" : ""}`} data-notice="chairs">
      <Icon name={isJoining ? "waiting" : "friends"} />
      <p role="status" translate={false}>
        {lines.join(" ")}
      </p>
    </div>
  );
}

export function MissedEnding({ game }: { game: string }): VNode | null {
  const { shown, chairs } = useTable();
  const { openWindow } = useNavigation();
  const outcome = useSignal<Outcome | null>(null);
  const isOnShow = shown.value.game === game;
  const markSeen = () => {
    keep(SEEN_KEY, game);
    outcome.value = null;
  };
  const isSettled = shown.value.game !== null || chairs.inLobby.value;
  useEffect(() => {
    if (isOnShow) markSeen();
    else if (isSettled && recall(SEEN_KEY) !== game)
      void fetchOutcome(game).then((answer) => (outcome.value = typeof answer === "number" ? null : answer));
  }, [isOnShow, isSettled]);
  if (!outcome.value || isOnShow) return null;
  const { won, own, others } = outcome.value;
  return (
    <div class="notice plaque" data-notice="missed-ending">
      <p role="status" translate={false}>
        {t(won ? "friends.missed.won" : "friends.missed.lost", { own, others })}
      </p>
      <button type="button" class="button" onClick={() => openWindow(`review/${game}`)}>
        {t("review.title")}
      </button>
      <button type="button" class="button" aria-label={t("button.close")} onClick={markSeen}>
        <Icon name="close" />
      </button>
    </div>
  );
}
