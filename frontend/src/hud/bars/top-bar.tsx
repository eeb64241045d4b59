import type { ComponentChildren, VNode } from "preact";
import { BRAND, HOME } from "../../browser/operator";
import type { TableView } from "../../net/game";
import type { Course, Needs } from "../../net/messages";
import { CardChip, Icon, SuitChip } from "../controls/pictures/signs";
import { Explained } from "../controls/words";
import { useNavigation } from "../navigation";
import { LandedRoem } from "../on-table/moments/points";
import { useTable, useWords } from "../table-context";
import { Standing } from "./standing";

export function TopBar(): VNode {
  const table = useTable();
  const { t, teamName, teamsInOrder } = table.words;
  const { view } = table.shown.value;
  const { atExercise } = useNavigation();
  return (
    <header class={`top-bar ${atExercise ? "at-exercise" : ""}`} translate={false}>
      <div class="corner">
        <a class="button brand" href={HOME} aria-label={t("button.back", { brand: BRAND })}>
          <Icon name="back" />
          <span>{BRAND}</span>
        </a>
        {!atExercise && <Standing view={view} />}
      </div>
      {!atExercise && (
        <dl class="plaque score" aria-label={t("bar.score")}>
          {teamsInOrder().map((team) => (
            <div key={team}>
              <dt>
                <Explained text={teamName(team)} />
              </dt>
              <dd data-total={team}>{view?.totals[team] ?? 0}</dd>
            </div>
          ))}
        </dl>
      )}
      {view?.course?.trump && <HandBar view={view} course={view.course} trump={view.course.trump} />}
    </header>
  );
}

function HandBar({ view, course, trump }: { view: TableView; course: Course; trump: string }): VNode {
  const { t, seatName, teamsInOrder } = useWords();
  const { toggleWindow } = useNavigation();
  const pair = (values: readonly number[]) =>
    teamsInOrder()
      .map((team) => values[team])
      .join(" – ");
  return (
    <dl class="plaque hand-bar">
      <div class="trump">
        <dt>
          <Explained text={t("bar.trump")} />
        </dt>
        <dd data-trump-sign={trump}>
          <SuitChip suit={trump} />
        </dd>
      </div>
      <Figure name={t("bar.plays")} value={seatName(course.maker)} />
      {view.stock?.bottom ? (
        <Figure name={t("bar.bottom")} value={<CardChip card={view.stock.bottom} />} />
      ) : (
        <Figure
          name={t("bar.multiplier")}
          value={<span class={view.multiplier > 1 ? "raised" : ""}>×{view.multiplier}</span>}
        />
      )}
      <div class="tricks">
        <dt>
          <Explained text={t("bar.tricks")} />
        </dt>
        <dd>{pair(view.tally.tricks)}</dd>
      </div>
      <Figure name={t("bar.points")} value={pair(view.tally.points)} />
      <div>
        <dt>
          <Explained text={t("bar.roem")} />
        </dt>
        <dd>
          {view.announcement_winner === null ? (
            <LandedRoem view={view} />
          ) : (
            <button type="button" class="link" title={t("roem.title")} onClick={() => toggleWindow("roem")}>
              <LandedRoem view={view} />
            </button>
          )}
        </dd>
      </div>
      <div class="needs" title={t("word.needs.text")}>
        <dt>
          <Explained text={t("bar.needs")} />
        </dt>
        <dd data-needs={view.needs?.points}>{view.needs ? <Needed {...view.needs} /> : "–"}</dd>
      </div>
    </dl>
  );
}

function Needed({ points, exact }: Needs): VNode {
  const { t } = useWords();
  const inWords = exact ? String(points) : t("bar.needsAtMost", { points });
  return (
    <span role="img" aria-label={inWords}>
      {points === 0 ? <Icon name="check" /> : `${exact ? "" : "≤"}${points}`}
    </span>
  );
}

const Figure = ({ name, value }: { name: string; value: ComponentChildren }): VNode => (
  <div>
    <dt>{name}</dt>
    <dd>{value}</dd>
  </div>
);
