import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Words } from "../../../i18n/words";
import type { TableView } from "../../../net/game";
import type { HandScore } from "../../../net/messages";
import { Aside } from "../../company/aside";
import { HandsAsPlayed } from "../../company/watching";
import { Ledger, onlyFor, Row } from "../../controls/ledger";
import { Sentence } from "../../controls/sentence";
import { Answers, Window } from "../../controls/window";
import { Comparison } from "../../daily/comparison";
import { useTable } from "../../table-context";
import { FairMark, noteOnLine } from "../fair/mark";
import { ReadyAnswers } from "../friends/ready";
import { ReviewButton } from "../review";
import { HandStory } from "./story";

export function SumWindow({ view, onDone }: { view: TableView; onDone: () => void }): VNode {
  const table = useTable();
  const { t, teamName, combinationName } = table.words;
  const hand = view.sheet[view.sheet.length - 1];
  const { points, earned } = hand.tally;
  const isDaily = table.terms.value.sealed;
  const kraakFactor = 2 ** hand.kraak;
  const otherFactor = hand.multiplier / kraakFactor;
  const Buttons = view.phase === "game-over" ? Answers : ReadyAnswers;
  useLayoutEffect(keepResultInView, []);
  return (
    <Window
      title={table.chairs.isWatching.value ? seenFromAside(hand, table.words) : verdict(hand, table.words)}
    >
      {table.terms.value.coached && <HandStory hand={hand} />}
      <Ledger>
        <Row figures={points}>
          <Sentence text={t("sum.points")} />
        </Row>
        {earned.map(({ seat, source, combination }) => (
          <Row
            key={source + combination.kind + combination.cards.join()}
            figures={onlyFor(seat % 2, combination.points)}
          >
            {combinationName(combination)} <small>{t(`roem.source.${source}`)}</small>
          </Row>
        ))}
        {earned.length > 0 && (
          <Row kind="subtotal" figures={points.map((each, team) => each + hand.tally.roem[team])}>
            {t("sum.together")}
          </Row>
        )}
        {hand.pit !== null && (
          <Row figures={hand.undoubled}>
            <Sentence text={t("sum.pit", { team: teamName(hand.pit) })} />
          </Row>
        )}
        {hand.pit === null && hand.nat && (
          <Row figures={hand.undoubled}>
            <Sentence text={t("sum.nat", { team: teamName(1 - (hand.maker % 2)) })} />
          </Row>
        )}
        {kraakFactor > 1 && (
          <Row figures={[`×${kraakFactor}`, `×${kraakFactor}`]}>{t(`sum.kraak${hand.kraak}`)}</Row>
        )}
        {otherFactor > 1 && (
          <Row figures={[`×${otherFactor}`, `×${otherFactor}`]}>
            <Sentence text={t("sum.spades")} />
          </Row>
        )}
        <Row kind="total" figures={hand.score}>
          {t("sum.thisHand")}
        </Row>
        {!isDaily && <Row figures={view.totals}>{t("sum.standing")}</Row>}
      </Ledger>
      {isDaily && <Comparison deal={view.sheet.length - 1} />}
      {table.chairs.isWatching.value && <HandsAsPlayed view={view} />}
      <Aside view={view} />
      <FairMark note={noteOnLine(table, view.sheet.length - 1)} />
      <Buttons yes={t(view.phase === "game-over" ? "button.ok" : "sum.next")} onYes={onDone}>
        <ReviewButton hand={view.sheet.length} />
      </Buttons>
    </Window>
  );
}

/** The buttons' shadow. */
const CLEARANCE_PX = 10;

/** A sum that much roem or a notice makes too tall for its window scrolls just far enough to show its end. */
function keepResultInView(): (() => void) | undefined {
  const ledger = document.querySelector(".window .ledger");
  const body = ledger?.parentElement;
  if (!ledger || !body) return;
  const observer = new ResizeObserver(() => {
    const buttonsTop = body.lastElementChild?.getBoundingClientRect().top ?? Infinity;
    const end = [...body.querySelectorAll(".comparison, .hands-as-played, .aside")].at(-1) ?? ledger;
    body.scrollTop += Math.max(0, end.getBoundingClientRect().bottom + CLEARANCE_PX - buttonsTop);
  });
  observer.observe(body);
  return () => observer.disconnect();
}

function seenFromAside({ pit, nat, maker }: HandScore, { t, seatName, teamName }: Words): string {
  const outcome = pit === null ? (nat ? "nat" : "made") : "pit";
  return t(`watch.${outcome}`, { name: seatName(maker), team: teamName(pit ?? 0) });
}

export function verdict({ pit, nat, maker }: HandScore, { t, othersNames, teamsInOrder }: Words): string {
  const side = (team: number) => (team === teamsInOrder()[0] ? "ours" : "theirs");
  if (pit !== null) return t(`sum.title.pit.${side(pit)}`);
  return t(`sum.title.${nat ? "nat" : "made"}.${side(maker % 2)}`, othersNames());
}
