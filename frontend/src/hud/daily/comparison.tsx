import type { VNode } from "preact";
import { CHOICES } from "../../browser/preferences";
import { t } from "../../i18n";
import { signed } from "../../i18n/words";
import { daily } from "./feed";
import { percentInWords } from "./wording";

/** Under a deal's sum: how the others did with the same cards. */
export function Comparison({ deal }: { deal: number }): VNode {
  const day = daily.value;
  const result = day?.own?.deals[deal];
  if (!day?.is_complete || !result) return <p class="small-print">{t("daily.preparing")}</p>;
  const margins: [string, number | undefined][] = [
    [t("you"), result.lead],
    [t("daily.best"), result.best],
    [t("daily.median"), result.median],
    ...CHOICES.level.map((level): [string, number | undefined] => [
      t(`settings.level.${level}`),
      result.levels[level],
    ]),
  ];
  return (
    <div class="comparison" data-percent={result.percent}>
      <p>{t("daily.share", { percent: percentInWords(result.percent) })}</p>
      <dl aria-label={t("daily.sameCards")}>
        {margins.map(([name, margin]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd translate={false}>{signed(margin ?? 0)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
