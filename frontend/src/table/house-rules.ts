/** The house rules as things to choose and to name. What they mean is the server's business. */

import { preferences } from "../browser/preferences";
import type { GameKind } from "../net/game";
import type { HouseRules } from "../net/messages";
import { HOUSE_RULES } from "../net/rulebook";

export type Rule = (typeof HOUSE_RULES)[number];
type Choices = Readonly<Partial<Record<Rule["name"], unknown>>>;

export const rulesOf = (game: GameKind): Rule[] => HOUSE_RULES.filter((rule) => rule.game === game);

/** Whether another choice leaves this rule nothing to say. */
export const isMoot = ({ moot_with }: Rule, rules: Choices): boolean =>
  moot_with !== null && rules[moot_with[0]] === moot_with[1];

/** The rules that differ from the club's. */
export const departures = (rules: Choices): Rule[] =>
  HOUSE_RULES.filter(
    (rule) => rule.choices.slice(1).some((choice) => choice === rules[rule.name]) && !isMoot(rule, rules),
  );

const AS_CLUBS_PLAY = { length: "boom", kraken: false, schoppen_dubbel: false, roem_in_hand: false } as const;
const PRESETS: Record<string, Partial<HouseRules>> = {
  club: {},
  amsterdams: AS_CLUBS_PLAY,
  rotterdams: { ...AS_CLUBS_PLAY, trumping: "rotterdam" },
};

/** The well-known sets of a game's rules, by name, each with a choice for every rule. */
export function presetsOf(game: GameKind): [string, Choices][] {
  const own = Object.fromEntries(rulesOf(game).map((rule) => [rule.name, rule.choices[0]]));
  return Object.entries(PRESETS)
    .filter(([, choices]) => Object.keys(choices).every((name) => name in own))
    .map(([name, choices]) => [name, { ...own, ...choices }]);
}

export const playAlike = (one: Choices, other: Choices): boolean =>
  [...departures(one), ...departures(other)].every(({ name }) => one[name] === other[name]);

/** The rules that the viewer has chosen for their next game of a kind. */
export function nextRules(game: GameKind): HouseRules {
  const stored = preferences.value.rules;
  const chosen = departures(stored).filter((rule) => rule.game === game);
  return Object.fromEntries(
    HOUSE_RULES.map((rule) => [rule.name, chosen.includes(rule) ? stored[rule.name] : rule.choices[0]]),
  ) as unknown as HouseRules;
}

export function chooseRules(choices: Record<string, unknown>): void {
  preferences.value = { ...preferences.value, rules: { ...preferences.value.rules, ...choices } };
}
