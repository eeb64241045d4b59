import type { VNode } from "preact";
import { otherPage } from "../../browser/address";
import { t } from "../../i18n";
import type { Daily } from "../../net/record";
import { percentInWords } from "./wording";

export function Standings({ day }: { day: Daily }): VNode | null {
  if (!day.is_complete && day.is_today) return <p class="small-print">{t("daily.preparing")}</p>;
  if (day.standings.length === 0) return null;
  return (
    <div class="board">
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="for-screen-readers">{t("board.place")}</span>
            </th>
            <th scope="col">{t("daily.entries", { entries: day.entries })}</th>
            <th scope="col">{t("board.score")}</th>
          </tr>
        </thead>
        <tbody translate={false}>
          {day.standings.map(({ place, name, level, percent, is_own: isOwn }, index) => (
            <tr key={index} aria-current={isOwn} data-place={place}>
              <td>
                <span class="place">{place}</span>
              </td>
              <th scope="row">
                <bdi>{name ?? t(level ? `settings.level.${level}` : isOwn ? "you" : "daily.nameless")}</bdi>{" "}
                {level && <small>{t("daily.computer")}</small>}
                {isOwn && name === null && (
                  <a class="small-print" href={`${otherPage("me")}#keeping`}>
                    {t("daily.takeName")}
                  </a>
                )}
              </th>
              <td>{percentInWords(percent, 1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
