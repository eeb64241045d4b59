/** The house rules as things to choose and to name. What they mean is the server's business. */

import { preferences } from "../browser/preferences";
import type { HouseRules } from "../net/messages";
import { type GameKind, gameKind } from "./game-kind";

export type Rule = keyof HouseRules;

/** Each rule's two choices, the club's own first. */
export const RULE_CHOICES: { readonly [Name in Rule]: readonly [HouseRules[Name], HouseRules[Name]] } = {
  trumping: ["amsterdam", "rotterdam"],
  under_partner: [false, true],
  trump: ["named", "turned"],
  length: ["target", "boom"],
  kraken: [true, false],
  schoppen_dubbel: [true, false],
  roem_in_hand: [true, false],
  signals: [false, true],
  sequences: ["best", "all"],
};

const RULES = Object.keys(RULE_CHOICES) as Rule[];

export const rulesOf = (game: GameKind): Rule[] =>
  RULES.filter((rule) => (rule === "sequences") === (game === "klaberjass"));

/** The rules that differ from the club's. */
export const departures = (rules: Partial<Record<Rule, unknown>>): Rule[] =>
  RULES.filter((rule) => rules[rule] === RULE_CHOICES[rule][1]);

const departingIn = (chosen: readonly Rule[]): HouseRules =>
  Object.fromEntries(
    RULES.map((rule) => [rule, RULE_CHOICES[rule][chosen.includes(rule) ? 1 : 0]]),
  ) as unknown as HouseRules;

/** The rules that the viewer has chosen for their next game of the kind that is on the table. */
export function nextRules(): HouseRules {
  const own = rulesOf(gameKind.value);
  return departingIn(departures(preferences.value.rules).filter((rule) => own.includes(rule)));
}

export function chooseRules(choices: Record<string, unknown>): void {
  preferences.value = { ...preferences.value, rules: { ...preferences.value.rules, ...choices } };
}
