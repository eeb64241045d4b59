import { isolated, type Words } from "../../i18n/words";
import type { TableUpdate } from "../../net/game";
import { shownName } from "./muting";

/** Who set trump in each hand that this page has seen. A shared table's chair may since have changed hands. */
export class Makers {
  private game: string | null = null;
  private byHand: { readonly name: string | null; readonly isViewer: boolean }[] = [];

  /** Only during the hand: as it ends, whoever waited for the next deal gets the chair. */
  hear({ game, view, cast }: TableUpdate): void {
    if (game !== this.game) [this.game, this.byHand] = [game, []];
    if (view.turn === null || !view.course?.trump) return;
    const { maker } = view.course;
    this.byHand[view.sheet.length] ??= { name: cast[maker].name, isViewer: maker === view.seat };
  }

  /** Of a hand, counted from 0, that the page has not seen, only the side is known. */
  nameIn(game: string | null, hand: number, maker: number, words: Words): string {
    const seen = game === this.game ? this.byHand[hand] : undefined;
    if (!seen) return words.teamName(maker % 2);
    return seen.isViewer ? words.t("you") : isolated(shownName(seen.name, maker) ?? "");
  }
}
