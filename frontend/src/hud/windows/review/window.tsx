import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { HandScore } from "../../../net/review";
import { nearSeat } from "../../../pacing/tableau";
import { RetryButton } from "../../controls/retry";
import { Window } from "../../controls/window";
import { useNavigation } from "../../navigation";
import { TableContext, useTable } from "../../table-context";
import { reviewAddress } from "./address";
import { Graph } from "./analysis/graph";
import { Moments } from "./analysis/moments";
import { swingsOfGame } from "./analysis/swings";
import { HandPage } from "./hand/hand-page";
import { momentsOf, type Reviewed, type Spot, useHands } from "./hands";
import { LiveTableNote } from "./live-table";
import { LiveTableContext, useSubject } from "./subject";

export const ReviewWindow = ({ game = "", hand = "" }: { game?: string; hand?: string }): VNode => (
  <Review key={game} game={game} hand={/^[1-9]\d{0,3}$/.test(hand) ? Number(hand) : null} />
);

function Review({ game, hand: number }: { game: string; hand: number | null }): VNode {
  const { closeWindow, openWindow } = useNavigation();
  const [tries, setTries] = useState(0);
  const live = useTable();
  const found = useSubject(game, tries);
  const subject = found && "table" in found ? found : null;
  const sheet = subject?.sheet ?? [];
  // The address has the hand but not the step: browsers limit how often it may change.
  const [picked, setPicked] = useState<Spot | null>(null);
  const spot = number === null ? null : picked?.hand === number ? picked : { hand: number, at: 0 };
  const setSpot = (wanted: Spot | null) => {
    setPicked(wanted);
    if ((wanted?.hand ?? null) !== number) openWindow(reviewAddress(game, wanted?.hand ?? null));
  };
  const { hands, trouble: handTrouble } = useHands(
    game,
    number ?? 1,
    number ?? Math.max(sheet.length, 1),
    tries,
  );
  const trouble = handTrouble ?? (found && "trouble" in found ? found.trouble : null);
  const hand = subject && spot && hands.get(spot.hand);
  return (
    <Window title={t("review.title")} onClose={closeWindow}>
      <div class="review">
        <LiveTableNote />
        <Pages count={sheet.length} current={spot?.hand ?? null} onPick={setSpot} />
        {trouble && (
          <p class="review-note" role="alert">
            {t(`review.trouble.${trouble}`)}
            <RetryButton onRetry={() => setTries(tries + 1)} />
          </p>
        )}
        <LiveTableContext.Provider value={live}>
          <TableContext.Provider value={subject?.table ?? live}>
            {!spot && sheet.length > 0 && <GamePage sheet={sheet} hands={hands} onPick={setSpot} />}
            {hand && <HandPage game={game} hand={hand} at={spot.at} onPick={setSpot} />}
          </TableContext.Provider>
        </LiveTableContext.Provider>
        {(spot ? !hand : sheet.length === 0) && !trouble && <p role="status">{t("review.loading")}</p>}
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

function GamePage({ sheet, hands, onPick }: GameProps): VNode {
  const seat = nearSeat(useTable().viewpoint.value);
  return (
    <div class="game-page">
      <Graph
        caption={t("review.gameGraph")}
        swings={swingsOfGame(sheet, hands, seat)}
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
}
