import { computed, type ReadonlySignal } from "@preact/signals";
import { preferences } from "../browser/preferences";
import type { GameKind } from "../net/game";
import type { NextGame, Seating } from "../net/messages";
import { chooseRules, nextRules } from "./house-rules";
import type { Link } from "./link";
import { me } from "./me";

/** The level and rules of the next game: the host's choice at a shared table, and otherwise the viewer's. */
export class ComingGame {
  readonly terms = computed<NextGame>(() => this.seating.value?.next ?? this.preferred());
  readonly mayChoose = computed(() => this.seating.value?.leads ?? true);

  constructor(
    private readonly game: ReadonlySignal<GameKind>,
    private readonly seating: ReadonlySignal<Seating | null>,
    private readonly link: Link,
  ) {}

  preferred() {
    // Only a game against masters counts for the board, which a guest is not on.
    const level = preferences.value.level ?? (me.value.kind === "guest" ? "club" : "master");
    return { level, rules: nextRules(this.game.value) };
  }

  choose({ level, rules = {} }: { level?: NextGame["level"]; rules?: Record<string, unknown> }): void {
    const next = this.seating.value?.next;
    if (next)
      this.link.tell({ type: "next-game", level: level ?? next.level, rules: { ...next.rules, ...rules } });
    else if (level) preferences.value = { ...preferences.value, level };
    else chooseRules(rules);
  }
}
