import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { viewerSeat } from "../../../i18n/words";
import type { HandScore } from "../../../net/messages";
import type { Session } from "../../../table/model";
import { shown } from "../../../table/signals";
import { Window } from "../../controls/window";
import { closePanel } from "../../navigation";
import type { Subject } from ".";
import { Graph } from "./analysis/graph";
import { Moments } from "./analysis/moments";
import { swingsOfGame } from "./analysis/swings";
import { HandPage } from "./hand/hand-page";
import { momentsOf, type Reviewed, type Spot, useHands } from "./hands";
import { LiveTableNote } from "./live-table";

export function ReviewWindow({ subject, session }: { subject: Subject; session: Session }): VNode {
  const { game, view } = shown.value;
  const sheet = (game === subject.game && view?.sheet) || subject.sheet;
  const [spot, setSpot] = useState<Spot | null>(subject.hand ? { hand: subject.hand, at: 0 } : null);
  const { hands, trouble, retry } = useHands(subject.game, spot?.hand ?? 1, spot?.hand ?? sheet.length);
  const hand = spot && hands.get(spot.hand);
  return (
    <Window title={t("review.title")} onClose={closePanel}>
      <div class="review">
        <LiveTableNote />
        <Pages count={sheet.length} current={spot?.hand ?? null} onPick={setSpot} />
        {trouble && (
          <p class="review-note" role="alert">
            {t(`review.trouble.${trouble}`)}
            <button type="button" class="button" onClick={retry}>
              {t("handbook.retry")}
            </button>
          </p>
        )}
        {!spot && <GamePage sheet={sheet} hands={hands} onPick={setSpot} />}
        {hand && <HandPage game={subject.game} hand={hand} at={spot.at} session={session} onPick={setSpot} />}
        {spot && !hand && !trouble && <p role="status">{t("review.loading")}</p>}
      </div>
    </Window>
  );
}

function Pages(props: { count: number; current: number | null; onPick(spot: Spot | null): void }): VNode {
  const { count, current, onPick } = props;
  const row = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    row.current
      ?.querySelector("[aria-current=true]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [current]);
  return (
    <nav ref={row} class="pages" aria-label={t("review.title")}>
      <button type="button" aria-current={current === null} onClick={() => onPick(null)}>
        {t("review.game")}
      </button>
      {Array.from({ length: count }, (_, index) => index + 1).map((hand) => (
        <button
          key={hand}
          type="button"
          aria-label={t("review.hand", { number: hand })}
          aria-current={hand === current}
          onClick={() => onPick({ hand, at: 0 })}
        >
          {hand === current ? t("review.hand", { number: hand }) : hand}
        </button>
      ))}
    </nav>
  );
}

interface GameProps {
  sheet: readonly HandScore[];
  hands: ReadonlyMap<number, Reviewed>;
  onPick(spot: Spot): void;
}

const GamePage = ({ sheet, hands, onPick }: GameProps): VNode => (
  <div class="game-page">
    <Graph
      caption={t("review.gameGraph")}
      swings={swingsOfGame(sheet, hands, viewerSeat())}
      stretches={sheet.map((_, index) => ({ x: index / sheet.length, name: String(index + 1) }))}
      onPick={onPick}
    />
    <Moments
      moments={[...hands.values()].flatMap(momentsOf)}
      done={sheet.every((_, index) => hands.get(index + 1)?.done)}
      onPick={onPick}
    />
  </div>
);
