/** A sheet, and the screens that change it. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Sheet, WrittenHand } from "../../net/scoresheet";
import { type Draft, draftOf } from "./draft";
import { HandForm } from "./hand-form";
import { Kept } from "./kept";
import { Extras, Result, Score } from "./scores";
import { type Change, type Doublings, forBoth, HANDS, type Pair, SIDES, totals } from "./scoring";
import { backToSheet, Question, screen, show } from "./screens";
import { pairName, t } from "./texts";

interface Props {
  title: string;
  names: readonly string[];
  rules: Doublings;
  sheet: Sheet;
  drafts: Drafts;
  isLocked?: boolean;
  /** Said to a pair that is about to confirm. */
  caution?: string;
  status?: ComponentChildren;
  children?: ComponentChildren;
  onChange: (change: Change) => void;
}

/** By hand. Roem is noted during play, and meanwhile a phone may put the page to sleep. */
export type Drafts = Kept<Record<number, Draft | undefined>>;
export const useDrafts = (sheet: string): Drafts => useMemo(() => new Kept(`drafts ${sheet}`, {}), [sheet]);

export function Boom(props: Props) {
  const { names, rules, sheet, drafts, isLocked, caution, onChange } = props;
  const pairs = forBoth((side) => pairName(names, side));
  const now = isLocked ? null : screen.value;

  if (now?.name === "confirm") {
    return (
      <Question
        text={t("scoresheet.askConfirm", { pair: pairs[now.side] })}
        yes={t("scoresheet.right")}
        onYes={() => onChange({ type: "confirm", side: now.side, totals: now.totals })}
      >
        <Result totals={now.totals} pairs={pairs} />
        {caution && <p>{caution}</p>}
      </Question>
    );
  }
  if (now?.name !== "hand" && now?.name !== "clear") return <Overview {...props} pairs={pairs} />;

  const { number } = now;
  const draft = drafts.value[number] ?? draftOf(sheet.hands[number - 1] ?? null);
  const note = (next?: Draft) => drafts.update((all) => ({ ...all, [number]: next }));
  const write = (hand: WrittenHand | null) => {
    onChange({ type: "hand", number, hand, replacing: draft.replacing });
    backToSheet();
    note();
  };
  if (now.name === "clear") {
    return (
      <Question
        text={t("scoresheet.askClear", { number })}
        yes={t("scoresheet.wipe")}
        onYes={() => write(null)}
      />
    );
  }
  return (
    <HandForm number={number} pairs={pairs} rules={rules} draft={draft} onDraft={note} onWrite={write} />
  );
}

function Overview({
  title,
  pairs,
  rules,
  sheet,
  drafts,
  isLocked,
  status,
  children,
}: Props & { pairs: Pair<string> }) {
  const sums = totals(sheet, rules);
  const next = sheet.hands.indexOf(null) + 1;
  const written = sheet.hands.reduce((last, hand, place) => (hand ? place + 1 : last), 0);
  const end = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => end.current?.scrollIntoView({ block: "end" }), []);

  function open(number: number): void {
    const hand = sheet.hands[number - 1] ?? null;
    // Only a hand that is still being played is taken up where it was left.
    drafts.update((all) =>
      hand || all[number]?.replacing !== null ? { ...all, [number]: draftOf(hand) } : all,
    );
    show({ name: "hand", number });
  }

  return (
    <>
      <div class="overview" ref={end}>
        <h1>{title}</h1>
        <div class="paper">
          <div class="line standing">
            <small>{t("scoresheet.hand")}</small>
            {SIDES.map((side) => (
              <span key={side}>
                <bdi class="pair">{pairs[side]}</bdi>{" "}
                <span class="for-screen-readers">{t("scoresheet.total")}</span>
                <b data-total={side}>{sums.points[side]}</b>
              </span>
            ))}
          </div>
          {sheet.hands.slice(0, written).map((hand, place) => (
            <button
              key={place}
              type="button"
              class="line"
              data-hand={place + 1}
              disabled={isLocked}
              onClick={() => open(place + 1)}
            >
              <span class="number" aria-hidden="true">
                {place + 1}
              </span>
              <span class="for-screen-readers">{t("scoresheet.change", { number: place + 1 })}</span>
              {SIDES.map((side) => (
                <span key={side}>
                  <span class="for-screen-readers">{pairs[side]}</span>
                  {hand ? <Score hand={hand} side={side} rules={rules} /> : "–"}
                </span>
              ))}
            </button>
          ))}
          {written === HANDS && (
            <div class="line extras">
              <span />
              {SIDES.map((side) => (
                <span key={side}>
                  <Extras totals={sums} side={side} />
                </span>
              ))}
            </div>
          )}
          {!isLocked && <p>{t(written ? "scoresheet.touchToChange" : "scoresheet.nothingYet")}</p>}
        </div>
        <div class="foot">
          {status}
          {!isLocked && next > 0 && (
            <button type="button" class="button primary" data-action="next" onClick={() => open(next)}>
              {t("scoresheet.fillIn", { number: next })}
            </button>
          )}
          {!isLocked && next === 0 && (
            <>
              <p>{t(sheet.confirmed.every(Boolean) ? "scoresheet.agreed" : "scoresheet.bothConfirm")}</p>
              <div class="sides confirming">
                {SIDES.map((side) => (
                  <button
                    key={side}
                    type="button"
                    class={sheet.confirmed[side] ? "button done" : "button primary"}
                    data-confirm={side}
                    disabled={sheet.confirmed[side]}
                    onClick={() => show({ name: "confirm", side, totals: sums })}
                  >
                    <bdi class="pair">{pairs[side]}</bdi>
                    <span>{t(sheet.confirmed[side] ? "scoresheet.confirmed" : "scoresheet.confirm")}</span>
                  </button>
                ))}
              </div>
            </>
          )}
        </div>
      </div>
      {children}
    </>
  );
}
