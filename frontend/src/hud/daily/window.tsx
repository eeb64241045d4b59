import type { VNode } from "preact";
import { language, t } from "../../i18n";
import { signed } from "../../i18n/words";
import type { Daily, OwnResult } from "../../net/record";
import { CopyField } from "../controls/copy-field";
import { Sentence } from "../controls/sentence";
import { Window } from "../controls/window";
import { useNavigation } from "../navigation";
import { RecordButton } from "../record/links";
import { useTable } from "../table-context";
import { ReviewButton, ReviewLink } from "../windows/review";
import { daily } from "./feed";
import { Standings } from "./standings";
import { dayInWords, partingInWords, percentInWords, placeInWords, resultLine, thirdOf } from "./wording";

/** Before the first deal and after the last. */
export function DailyWindow(): VNode | null {
  const table = useTable();
  const { goToTable } = useNavigation();
  const [day, { view }] = [daily.value, table.shown.value];
  // The last deal's result is still on its way.
  if (!day || (view && day.own?.deals.length !== view.sheet.length)) return null;
  const { own, may_begin: mayBegin } = day;
  const intro = day.is_today ? (mayBegin ? "intro" : "played") : mayBegin ? "unranked" : "closing";
  return (
    <Window title={t("daily.title")}>
      <Days day={day} />
      {own ? (
        <Result day={day} own={own} />
      ) : (
        <p>
          <Sentence text={t(`daily.${intro}`)} />
        </p>
      )}
      {day.streak > 0 && <p data-streak={day.streak}>{t("daily.streak", { days: day.streak })}</p>}
      {own && <Deals day={day} own={own} />}
      <Standings day={day} />
      <Seal day={day} />
      <div class="answers">
        {mayBegin ? (
          <button
            type="button"
            class="button primary"
            data-discards={own ? true : undefined}
            onClick={() => table.newGame()}
          >
            {t(own ? "daily.again" : "button.deal")}
          </button>
        ) : (
          <button type="button" class="button" onClick={() => goToTable(null)}>
            {t("school.toTable")}
          </button>
        )}
        <ReviewButton />
        <RecordButton />
      </div>
    </Window>
  );
}

function Days({ day }: { day: Daily }): VNode {
  const { goToPage } = useNavigation();
  const turn = (way: "earlier" | "later") => (
    <button
      type="button"
      class={`turn ${way}`}
      aria-label={t(`daily.${way}`)}
      disabled={!day[way]}
      onClick={() => goToPage("daily", day[way])}
    />
  );
  return (
    <nav class="months" aria-label={t("daily.title")}>
      {turn("earlier")}
      <h3>{dayInWords(day.day)}</h3>
      {turn("later")}
    </nav>
  );
}

const Result = ({ day, own }: { day: Daily; own: OwnResult }): VNode => (
  <p class="headline" data-percent={own.percent}>
    <b translate={false}>{percentInWords(own.percent, 1)}</b> <small>{placeInWords(day, own)}</small>
  </p>
);

const Deals = ({ day, own }: { day: Daily; own: OwnResult }): VNode => (
  <>
    <CopyField
      label={t("daily.line")}
      name="result"
      text={resultLine(day, own, new URL("daily", document.baseURI).href)}
    />
    <ol class="daily-deals">
      {own.deals.map((deal, index) => (
        <li key={index} data-third={thirdOf(deal.percent)}>
          <b translate={false}>{percentInWords(deal.percent)}</b>
          <span>
            {t("daily.deal", { number: index + 1, own: signed(deal.lead), best: signed(deal.best) })}
            <small>{partingInWords(deal)}</small>
          </span>
          <ReviewLink hand={index + 1} />
        </li>
      ))}
    </ol>
    <p class="small-print">{t("daily.percentHow")}</p>
  </>
);

function Seal({ day }: { day: Daily }): VNode {
  const time = new Date(day.closes_at).toLocaleString(language.value, {
    dateStyle: "long",
    timeStyle: "short",
  });
  return (
    <details class="folded seal">
      <summary>{t("daily.proof")}</summary>
      <CopyField label={t("daily.promise")} name="promise" text={day.promise} />
      {day.secret ? (
        <CopyField label={t("daily.secret")} name="secret" text={day.secret} />
      ) : (
        <p class="small-print">{t("daily.sealed", { time })}</p>
      )}
    </details>
  );
}
