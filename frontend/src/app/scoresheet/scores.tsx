/** Scores as they stand on paper. */
import type { Totals, WrittenHand } from "../../net/scoresheet";
import { cardPoints, type Doublings, type Pair, SIDES, type Side, scored, timesOf } from "./scoring";
import { t } from "./texts";

interface ScoreProps {
  hand: WrittenHand;
  side: Side;
  rules: Doublings;
}

/** A side's score for a hand, and below it how that came about. */
export function Score({ hand, side, rules }: ScoreProps) {
  const { nat, points, roem } = scored(hand, rules);
  const times = timesOf(hand, rules);
  const mark = hand.pit === side ? "pit" : nat && hand.players === side ? "nat" : null;
  const cards = (points[side] - roem[side]) / times;
  const sum = roem[side] > 0 ? `${cards} + ${roem[side] / times}` : String(cards);
  const working = times === 1 ? sum : `${roem[side] > 0 ? `(${sum})` : sum} × ${times}`;
  return (
    <span class="score">
      <span>
        <b>{points[side]}</b> {mark && <em class={mark}>{t(`scoresheet.${mark}`)}</em>}
      </span>{" "}
      <small>
        {[
          hand.players === side && t("scoresheet.played"),
          points[side] > 0 && working !== String(points[side]) && working,
        ]
          .filter(Boolean)
          .join(" · ")}
      </small>
    </span>
  );
}

/** With what was typed, since two hands that are nat can score the same. */
export function WholeHand({
  hand,
  pairs,
  rules,
}: {
  hand: WrittenHand;
  pairs: Pair<string>;
  rules: Doublings;
}) {
  return (
    <div class="sides">
      {SIDES.map((side) => (
        <div key={side}>
          <bdi class="pair">{pairs[side]}</bdi>
          <Score hand={hand} side={side} rules={rules} />
          <small>
            {t("scoresheet.points")}: {cardPoints(hand)[side]}
          </small>
          <small>
            {t("scoresheet.roem")}: {hand.roem[side]}
          </small>
        </div>
      ))}
    </div>
  );
}

export function Result({ totals, pairs }: { totals: Totals; pairs: Pair<string> }) {
  return (
    <div class="paper sides result">
      {SIDES.map((side) => (
        <div key={side}>
          <bdi class="pair">{pairs[side]}</bdi>
          <b>{totals.points[side]}</b>
          <Extras totals={totals} side={side} />
        </div>
      ))}
    </div>
  );
}

export const Extras = ({ totals, side }: { totals: Totals; side: Side }) => (
  <>
    <small>{t("scoresheet.withRoem", { roem: totals.roem[side] })}</small>
    <small>
      {t("scoresheet.marsen")}: {totals.marsen[side]}
    </small>
  </>
);
