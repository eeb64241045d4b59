/** The tables of friends at which the viewer has a chair, while they are at their own game. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { language, t } from "../../../../i18n";
import { fetchOwnTables, type KnownTable, linkTo } from "../../../../net/own-tables";
import { me } from "../../../../table/me";
import { Icon } from "../../../controls/pictures/signs";
import { useNavigation } from "../../../navigation";
import { useTable } from "../../../table-context";

function useOwnTables(): KnownTable[] {
  const tables = useSignal<KnownTable[]>([]);
  const isOpen = useTable().link.state.value === "open";
  useEffect(() => {
    if (isOpen)
      void fetchOwnTables().then((answer) => (tables.value = typeof answer === "number" ? [] : answer));
  }, [isOpen, me.value.kind]);
  return tables.value;
}

export function OwnTables(): VNode | null {
  const tables = useOwnTables();
  if (tables.length === 0) return null;
  return (
    <div class="own-tables">
      <p class="small-print">{t("friends.own.title")}</p>
      {tables.map((known) => (
        <TableButton key={known.id} known={known} />
      ))}
    </div>
  );
}

/** A game of one's own in progress has no welcome to list them on, so friends who are waiting get a notice. */
export function LiveTableNotice(): VNode | null {
  const known = useOwnTables().find((each) => each.is_live);
  const dismissed = useSignal(false);
  const hasWelcome = !useTable().shown.value.view;
  if (!known || dismissed.value || hasWelcome) return null;
  return (
    <div class="notice plaque" data-notice="own-table">
      <p role="status">{t("friends.own.live")}</p>
      <TableButton known={known} />
      <button
        type="button"
        class="button"
        aria-label={t("button.close")}
        onClick={() => (dismissed.value = true)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

function TableButton({ known }: { known: KnownTable }): VNode {
  const table = useTable();
  const { goToTable } = useNavigation();
  const go = async () => {
    const answer = await linkTo(known.id);
    if (typeof answer === "number") table.remark.value = { key: "friends.unreachable" };
    else goToTable(answer.table);
  };
  const game = t([`${known.kind}.title`, "title"]);
  const names = new Intl.ListFormat(language.value).format(known.others);
  return (
    <button
      type="button"
      class={`button ${known.is_live ? "live" : ""}`}
      data-own-table={known.id}
      onClick={go}
    >
      <Icon name="friends" />
      <span translate={false}>
        {t(known.others.length ? "friends.own.with" : "friends.own.alone", { game, names })}
      </span>
    </button>
  );
}
