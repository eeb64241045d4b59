import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { GameKind } from "../../../net/game";
import { STEPS, verdictOf } from "../../../table/fair/check";
import { DRAW, type Note } from "../../../table/fair/notes";
import { CopyField } from "../../controls/copy-field";
import { Icon } from "../../controls/pictures/signs";
import { Window } from "../../controls/window";
import { useNavigation } from "../../navigation";
import { useTable } from "../../table-context";
import { DrawMark, markOf, noteOnDeal } from "./mark";

const SIGNS = { true: "check", false: "close", null: "unknown" } as const;

export function FairDealWindow({ deal }: { deal?: string }): VNode {
  const table = useTable();
  const { closeWindow, openWindow } = useNavigation();
  const note = noteOnDeal(table, Number(deal));
  const findings = note?.outcome?.findings;
  const verdict = verdictOf(findings);
  const next = noteOnDeal(table, table.shown.value.seq)?.commitment;
  return (
    <Window key={deal} title={markOf(note)} onClose={closeWindow}>
      <div class={`fair-deal ${verdict}`}>
        <p>{t(`fair.verdict.${verdict}`)}</p>
        {findings && (
          <ul>
            {STEPS.map((step) => (
              <li key={step} data-finding={String(findings[step])}>
                <span role="img" aria-label={t(`fair.finding.${findings[step]}`)}>
                  <Icon name={SIGNS[`${findings[step]}`]} />
                </span>
                {t(`fair.step.${step}`)}
              </li>
            ))}
          </ul>
        )}
        {note?.seq !== DRAW && <DrawMark />}
        {(note?.outcome || next) && (
          <details open={verdict === "failed"}>
            <summary>{t("fair.fold")}</summary>
            {note?.outcome && (
              <CopyField label={t("fair.values")} name="proof" text={valuesOf(note, table.game.value)} />
            )}
            {next && <CopyField label={t("fair.next")} name="commitment" text={next} />}
          </details>
        )}
        <button type="button" class="button" onClick={() => openWindow("handbook/fair-deals")}>
          <Icon name="handbook" />
          {t("fair.how")}
        </button>
      </div>
    </Window>
  );
}

/** One line of JSON, as the recipe in docs/play/fair-deals.md reads it. */
function valuesOf({ seq, commitment, salt, outcome }: Note, game: GameKind): string {
  const { secret, salts, seed } = outcome?.proof ?? {};
  return JSON.stringify({ game, draw: seq === DRAW, commitment, salt, secret, salts, seed });
}
