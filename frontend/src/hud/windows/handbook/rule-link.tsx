import type { VNode } from "preact";
import { t } from "../../../i18n";
import { VARIANTS } from "../../../net/rulebook";
import { gameKind } from "../../../table/game-kind";
import { remark } from "../../../table/signals";
import { openHandbook } from "./place";

/** The chapter on playing a trick has a section for each, with the refusal's code as its anchor. */
const CARD_RULES = ["follow-suit", "beat-trump-lead", "must-trump", "must-overtrump", "no-undertrump"];
/** The chapter on house rules has one section for these. */
const ROTTERDAM_RULES = ["must-trump-partner", "must-overtrump-partner", "must-undertrump"];

function addressOf(rule: string): string {
  if (ROTTERDAM_RULES.includes(rule)) return "handbook/house-rules#rotterdam";
  const { chapter } = VARIANTS[gameKind.value];
  return chapter ? `handbook/${chapter}#play` : `handbook/tricks#${rule}`;
}

/** Beside a refused card's message: the way to its rule. */
export function RuleLink(): VNode | null {
  const rule = [...CARD_RULES, ...ROTTERDAM_RULES].find((code) => remark.value?.key === `refusal.${code}`);
  if (!rule) return null;
  const address = addressOf(rule);
  const open = (event: MouseEvent) => {
    event.preventDefault();
    openHandbook(address);
  };
  return (
    <a class="rule-link" href={address} onClick={open}>
      {t("handbook.rule")}
    </a>
  );
}
