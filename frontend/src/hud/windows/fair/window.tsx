import type { VNode } from "preact";
import { t } from "../../../i18n";
import { STEPS, verdictOf } from "../../../table/fair/check";
import type { Note } from "../../../table/fair/notes";
import { gameKind } from "../../../table/game-kind";
import { CopyField } from "../../controls/copy-field";
import { Icon } from "../../controls/pictures/signs";
import { Window } from "../../controls/window";
import { closePanel } from "../../navigation";
import { openHandbook } from "../handbook/place";
import { inspected, nextCommitment } from "./mark";

const SIGNS = { true: "check", false: "close", null: "unknown" } as const;

export function FairDealWindow(): VNode {
  const note = inspected.value;
  const findings = note?.outcome?.findings;
  const verdict = verdictOf(findings);
  const next = nextCommitment();
  return (
    <Window title={t(`fair.mark.${verdict}`)} onClose={closePanel}>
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
        {note?.outcome && <CopyField label={t("fair.values")} name="proof" text={valuesOf(note)} />}
        {next && <CopyField label={t("fair.next")} name="commitment" text={next} />}
        <button type="button" class="button" onClick={() => openHandbook("handbook/fair-deals")}>
          <Icon name="handbook" />
          {t("fair.how")}
        </button>
      </div>
    </Window>
  );
}

/** One line of JSON, as the recipe in docs/fair-deals.md reads it. */
function valuesOf({ commitment, salt, outcome }: Note): string {
  const { secret, salts, seed } = outcome?.proof ?? {};
  return JSON.stringify({ game: gameKind.value, commitment, salt, secret, salts, seed });
}
