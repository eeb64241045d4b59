import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { signed } from "../../i18n/words";
import { fetchLuck, type Luck } from "../../net/record";

const MOST_TRIES = 6;

/** At a game's end: what its cards were worth to a master, what the viewer made of them, and their rating. */
export function LuckAndSkill({ game }: { game: string }): VNode | null {
  const [luck, setLuck] = useState<Luck | "working" | "later" | "none">("working");
  useEffect(() => {
    let isWanted = true;
    void (async () => {
      for (let tries = 0; tries < MOST_TRIES && isWanted; tries++) {
        const answer = await fetchLuck(game);
        if (typeof answer === "number") return setLuck(answer === 404 ? "none" : "later");
        if (answer.par !== null) return setLuck(answer);
      }
      setLuck("later");
    })();
    return () => {
      isWanted = false;
    };
  }, [game]);

  if (luck === "none") return null;
  return (
    <div class="luck" role="status">
      {typeof luck === "string" ? <p class="small-print">{t(`luck.${luck}`)}</p> : <Figures {...luck} />}
    </div>
  );
}

const Figures = ({ par, lead, rating }: Luck): VNode => (
  <dl class="tiles" translate={false}>
    <div>
      <dt>{t("luck.par")}</dt>
      <dd data-par>
        <b>{signed(par ?? 0)}</b>
      </dd>
    </div>
    <div>
      <dt>{t("luck.lead")}</dt>
      <dd>
        <b>{signed(lead)}</b>
      </dd>
    </div>
    {rating && (
      <div>
        <dt>{t("rating.title")}</dt>
        <dd>
          <b data-rating>{rating.after}</b> <small>{signed(rating.after - rating.before)}</small>
        </dd>
      </div>
    )}
  </dl>
);
