import type { VNode } from "preact";
import { HAS_TALK } from "../../browser/operator";
import { preferences } from "../../browser/preferences";
import type { TableView } from "../../net/game";
import { Icon } from "../controls/pictures/signs";
import { useTable } from "../table-context";
import { Portrait } from "../windows/friends/figures/portrait";
import { asideOn } from "./aside-on";

/** Cheng Yi's word on the hand that has just ended, if she played it. */
export function Aside({ view }: { view: TableView }): VNode | null {
  const { shown, terms, words } = useTable();
  const seat = shown.value.cast.findIndex(({ figure }) => figure === "cheng-yi");
  const speaks = HAS_TALK && seat >= 0 && preferences.value.asides === "on" && !terms.value.coached;
  const aside = speaks && asideOn(view.sheet, seat % 2);
  if (!aside) return null;
  const silence = () => {
    preferences.value = { ...preferences.value, asides: "off" };
  };
  return (
    <div class="aside" data-aside={aside.key}>
      <Portrait figure="cheng-yi" />
      <q>{words.t(`aside.${aside.key}`, { points: aside.points })}</q>
      <button
        type="button"
        title={words.t("aside.silence")}
        aria-label={words.t("aside.silence")}
        onClick={silence}
      >
        <Icon name="silence" />
      </button>
    </div>
  );
}
