import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { GameKind } from "../../../net/game";
import { VARIANTS } from "../../../net/rulebook";
import { useNavigation } from "../../navigation";
import { useTable } from "../../table-context";
import { windowOfPage } from "./place";

/** The chapter on playing a trick has a section for each, with the refusal's code as its anchor. */
const CARD_RULES = ["follow-suit", "beat-trump-lead", "must-trump", "must-overtrump", "no-undertrump"];
/** The chapter on house rules has one section for these. */
const ROTTERDAM_RULES = ["must-trump-partner", "must-overtrump-partner", "must-undertrump"];

function addressOf(rule: string, game: GameKind): string {
  if (ROTTERDAM_RULES.includes(rule)) return "handbook/house-rules#rotterdam";
  const { chapter } = VARIANTS[game];
  return chapter ? `handbook/${chapter}#play` : `handbook/tricks#${rule}`;
}

/** Beside a refused card's message: the way to its rule. */
export function RuleLink(): VNode | null {
  const table = useTable();
  const { openWindow } = useNavigation();
  const rule = [...CARD_RULES, ...ROTTERDAM_RULES].find(
    (code) => table.remark.value?.key === `refusal.${code}`,
  );
  if (!rule) return null;
  const address = addressOf(rule, table.game.value);
  const open = (event: MouseEvent) => {
    event.preventDefault();
    openWindow(windowOfPage(address));
  };
  return (
    <a class="rule-link" href={address} onClick={open}>
      {t("handbook.rule")}
    </a>
  );
}
