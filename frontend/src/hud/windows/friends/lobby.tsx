import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { addressOf, tableToken } from "../../../browser/address";
import { t } from "../../../i18n";
import type { Company } from "../../../net/messages";
import type { Session } from "../../../table/model";
import { firstFreeSeat } from "../../../table/seating";
import { CopyField } from "../../controls/copy-field";
import { Icon } from "../../controls/pictures/signs";
import { Window } from "../../controls/window";
import { closePanel } from "../../navigation";
import { labelsOf } from "../house-rules/list";
import { Chairs } from "./chairs";
import { NameField, ownName } from "./name-field";

interface Props {
  table: Company;
  session: Session;
}

/** Before the game, or before the viewer has a chair. */
export function Lobby({ table, session }: Props): VNode {
  const form = useRef<HTMLFormElement>(null);
  const free = firstFreeSeat(table);
  const seat = table.seat ?? free;
  const sit = (at: number | null) => {
    if (at !== null && form.current?.reportValidity()) session.sit(at, ownName());
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (table.seat === null) sit(free);
  };
  return (
    <Window title={t("friends.title")}>
      <form ref={form} class="lobby" onSubmit={submit}>
        <p role="status">{t(`friends.hint.${hintFor(table)}`)}</p>
        <Chairs table={table} onSit={sit} />
        <div class="particulars">
          {seat !== null && <NameField onDone={() => sit(table.seat)} />}
          {table.seat !== null && <InvitationLink table={table} />}
          <Terms table={table} />
        </div>
        <div class="answers">
          {table.seat === null && free !== null && (
            <button type="submit" class="button primary" data-action="continue">
              {t("friends.sit")}
            </button>
          )}
          {table.may_start && (
            <button
              type="button"
              class="button primary"
              data-action="continue"
              onClick={() => session.start()}
            >
              {t("friends.start")}
            </button>
          )}
          <LeaveButton session={session} />
        </div>
      </form>
    </Window>
  );
}

/** During the game: who is there, the link, and the way out. */
export const TableWindow = ({ table, session }: Props): VNode => (
  <Window title={t("friends.title")} onClose={closePanel}>
    <div class="lobby">
      <p>{t("friends.hint.playing")}</p>
      <Chairs table={table} />
      <div class="particulars">
        <InvitationLink table={table} />
        <Terms table={table} />
      </div>
      <div class="answers">
        <button type="button" class="button primary" data-action="continue" onClick={closePanel}>
          {t("newGame.no")}
        </button>
        <LeaveButton session={session} />
      </div>
    </div>
  </Window>
);

export function LeaveButton({ session }: { session: Session }): VNode {
  const leave = () => {
    closePanel();
    session.leave();
  };
  return (
    <button type="button" class="button" data-action="leave" onClick={leave}>
      {t("friends.leave")}
    </button>
  );
}

function hintFor(table: Company): string {
  if (table.seat !== null) return table.may_start ? "start" : "wait";
  if (firstFreeSeat(table) === null) return "full";
  return table.started ? "late" : "choose";
}

function InvitationLink({ table }: { table: Company }): VNode {
  // Without this page's other settings: a friend has their own language and device.
  const url = addressOf(table.kind, tableToken.value).href;
  const text = t("friends.shareText", { game: t("title") });
  // Closing the browser's sheet without choosing rejects.
  const share = () => navigator.share({ text, url }).catch(() => {});
  return (
    <CopyField label={t("friends.link")} name="link" text={url}>
      {"share" in navigator && (
        <button type="button" class="button" onClick={share}>
          <Icon name="share" />
          {t("friends.share")}
        </button>
      )}
    </CopyField>
  );
}

const Terms = ({ table }: { table: Company }): VNode => (
  <dl class="terms">
    <dt>{t("friends.level")}</dt>
    <dd>{t(`settings.level.${table.level}`)}</dd>
    <dt>{t("house.title")}</dt>
    <dd>{labelsOf(table.rules) || t("house.none")}</dd>
  </dl>
);
