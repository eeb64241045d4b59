import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { giveFocus } from "../../../../browser/double-press";
import { t } from "../../../../i18n";
import type { Seating } from "../../../../net/messages";
import { Icon } from "../../../controls/pictures/signs";
import { Sentence } from "../../../controls/sentence";
import { Window } from "../../../controls/window";
import { NoWindow, useNavigation } from "../../../navigation";
import { useTable } from "../../../table-context";
import { FoldedHouseRules } from "../../house-rules/chooser";
import { applies, Setting } from "../../settings/settings";
import { roleOf } from "../chairs";

export function HostButton(): VNode | null {
  const { openWindow } = useNavigation();
  if (!useTable().chairs.seating.value?.leads) return null;
  return (
    <button type="button" class="button" data-panel="host" onClick={() => openWindow("host")}>
      <Icon name="settings" />
      {t("friends.host.title")}
    </button>
  );
}

/** Who sits where, whether more may come, and how the next game is played. Each choice holds at once. */
export function HostWindow(): VNode {
  const table = useTable();
  const { closeWindow } = useNavigation();
  const seating = table.chairs.seating.value;
  if (!seating?.leads) return <NoWindow />;
  const openness = { listed: seating.listed, watchers: seating.takes_watchers };
  const others = seating.chairs.flatMap(({ name }, seat) =>
    name === null || seat === seating.seat ? [] : [seat],
  );
  return (
    <Window title={t("friends.host.title")} onClose={closeWindow}>
      <div class="hosting">
        {others.length > 0 && (
          <ul>
            {others.map((seat) => (
              <Guest key={seating.chairs[seat].name} seating={seating} seat={seat} />
            ))}
          </ul>
        )}
        <label class="door">
          <input
            type="checkbox"
            name="closed"
            checked={seating.closed}
            onChange={() => table.link.tell({ type: "door", closed: !seating.closed })}
          />
          {t("friends.host.closed")}
        </label>
        {(["watchers", "listed"] as const).map(
          (name) =>
            (name === "watchers" || seating.may_list) && (
              <label key={name} class="door">
                <input
                  type="checkbox"
                  name={name}
                  checked={openness[name]}
                  onChange={() => table.link.tell({ type: "openness", ...openness, [name]: !openness[name] })}
                />
                {t(`friends.host.${name}`)}
              </label>
            ),
        )}
        {seating.started && <p class="small-print">{t("friends.host.next")}</p>}
        {applies("level", seating.kind) && <Setting name="level" legend={t("friends.level")} />}
        <FoldedHouseRules />
        <div class="answers">
          <button type="button" class="button primary" data-action="continue" onClick={closeWindow}>
            {t("button.ok")}
          </button>
        </div>
      </div>
    </Window>
  );
}

function Guest({ seating, seat }: { seating: Seating; seat: number }): VNode {
  const table = useTable();
  const asking = useSignal(false);
  const { connected, presence } = seating.chairs[seat];
  const name = seating.chairs[seat].name ?? "";
  const no = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (asking.value) giveFocus(no.current);
  }, [asking.value]);
  const ask = () => {
    asking.value = true;
  };
  // The pressed button goes, and the focus must not pass to one that removes someone.
  const stopAsking = (event: Event) => {
    giveFocus((event.target as Element).closest<HTMLElement>("[role=dialog]"));
    asking.value = false;
  };
  const release = (event: Event) => {
    stopAsking(event);
    table.link.tell({ type: "release", seat, name: table.chairs.heard.value?.chairs[seat].name ?? name });
  };
  const mayMove = seating.chairs.length > 2 && (!seating.started || seating.final_totals !== null);
  if (asking.value) {
    return (
      <li key="question">
        <p role="alert">
          <Sentence text={t("friends.host.sure", { name })} name={name} />
        </p>
        <button type="button" class="button" data-action="remove" onClick={release}>
          {t("button.yes")}
        </button>
        <button ref={no} type="button" class="button" onClick={stopAsking}>
          {t("button.no")}
        </button>
      </li>
    );
  }
  return (
    <li>
      <p>
        <bdi translate={false}>{name}</bdi> <small>{t(`friends.presence.${presence}`)}</small>
      </p>
      {mayMove && (
        <select
          class="field"
          aria-label={t("friends.host.move", { name })}
          data-move={seat}
          value={seat}
          onChange={(event) =>
            table.link.tell({ type: "swap-chairs", seat, to: Number(event.currentTarget.value) })
          }
        >
          {seating.chairs.map(
            (_, to) =>
              to !== seating.seat && (
                <option key={to} value={to}>
                  {t(`friends.host.place.${roleOf(to, seating.seat ?? 0, seating)}`)}
                </option>
              ),
          )}
        </select>
      )}
      {(!connected || seating.seat === seating.host) && (
        <button type="button" class="button" data-release={seat} onClick={connected ? ask : release}>
          {t(connected ? "friends.host.remove" : "friends.host.release")}
        </button>
      )}
    </li>
  );
}
