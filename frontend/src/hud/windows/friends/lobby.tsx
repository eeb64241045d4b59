import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { otherPage, urlOf } from "../../../browser/address";
import type { Seating } from "../../../net/messages";
import { firstFreeSeat } from "../../../table/people/seating";
import { useCountdown } from "../../company/clock";
import { WatchButton } from "../../company/watching";
import { CopyField } from "../../controls/copy-field";
import { Icon } from "../../controls/pictures/signs";
import { Sentence } from "../../controls/sentence";
import { Window } from "../../controls/window";
import { NoWindow, useNavigation } from "../../navigation";
import { useTable, useWords } from "../../table-context";
import { labelsOf } from "../house-rules/list";
import { Chairs, sideOf } from "./chairs";
import { TransferLinkButton } from "./elsewhere/transfer";
import { FigureChooser, wishedFigure } from "./figures/chooser";
import { HostButton } from "./host/window";
import { NameField, ownName } from "./name-field";

interface Props {
  seating: Seating;
}

/** Before the game, or before the viewer has a chair. */
export function Lobby({ seating }: Props): VNode {
  const table = useTable();
  const { t } = table.words;
  const form = useRef<HTMLFormElement>(null);
  const { matched, rated, pair } = seating.terms;
  const isShutOut = (seating.closed || rated || table.chairs.isWatching.value) && seating.seat === null;
  const left = useCountdown();
  const free = isShutOut ? null : firstFreeSeat(seating);
  const taking = free === null ? null : sideOf(free, seating);
  const refusal = table.remark.value;
  const seat = seating.seat ?? free;
  const sit = (at: number | null) => {
    if (at !== null && form.current?.reportValidity()) table.chairs.sit(at, ownName(), wishedFigure());
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (seating.seat === null) sit(free);
  };
  return (
    <Window title={t(matched ? "open.table" : "friends.title")}>
      <form ref={form} class="lobby" onSubmit={submit}>
        <p role="status" class={refusal ? "refusal" : ""}>
          {table.chairs.hasLostOwn.value && `${t("friends.hint.lost")} `}
          {refusal
            ? table.words.say(refusal)
            : t(`friends.hint.${table.chairs.isWatching.value ? "watching" : hintFor(seating)}`)}{" "}
          {seating.starts_in !== null && (
            <b class="move-clock" role="timer" translate={false}>
              {left(seating.starts_in)}
            </b>
          )}
        </p>
        <Chairs seating={seating} onSit={isShutOut || rated || pair ? undefined : sit} />
        <div class="particulars">
          {seating.seat !== null && !rated && <InvitationLink seating={seating} />}
          {seat !== null && <NameField onDone={() => sit(seating.seat)} />}
          {seat !== null && (
            <FigureChooser seating={seating} seat={seat} onChosen={() => sit(seating.seat)} />
          )}
          <Terms seating={seating} />
          {seating.seat !== null && <TransferLinkButton />}
        </div>
        <div class="answers">
          {seating.seat === null && free !== null && (
            <button type="submit" class="button primary" data-action="continue">
              {taking ? (
                <Sentence text={t(`friends.sit_${taking.side}`, { name: taking.name })} name={taking.name} />
              ) : (
                t("friends.sit")
              )}
            </button>
          )}
          {seating.leads && (
            <button type="button" class="button primary" data-action="continue" onClick={() => table.start()}>
              {t("friends.start")}
            </button>
          )}
          <WatchButton />
          <HostButton />
          <LeaveButton />
        </div>
      </form>
    </Window>
  );
}

/** During the game: who is there, the link, and the way out. */
export function TableWindow(): VNode {
  const table = useTable();
  const { t } = table.words;
  const { closeWindow } = useNavigation();
  const seating = table.chairs.seating.value;
  if (!seating || table.chairs.inLobby.value) return <NoWindow />;
  return (
    <Window title={t(seating.terms.matched ? "open.table" : "friends.title")} onClose={closeWindow}>
      <div class="lobby">
        <p>
          {t(seating.terms.rated && seating.seat !== null ? "friends.hint.rated" : "friends.hint.playing")}
        </p>
        <Chairs seating={seating} />
        <div class="particulars">
          <InvitationLink seating={seating} />
          <Terms seating={seating} />
          <TransferLinkButton />
        </div>
        <div class="answers">
          <button type="button" class="button primary" data-action="continue" onClick={closeWindow}>
            {t("newGame.no")}
          </button>
          <WatchButton />
          <HostButton />
          <LeaveButton />
        </div>
      </div>
    </Window>
  );
}

export const toEvening = (): void => location.assign(otherPage("competitions/own"));

export function LeaveButton(): VNode {
  const table = useTable();
  const { t } = table.words;
  const { goToTable } = useNavigation();
  const leave = () => {
    const { terms, started, final_totals: finalTotals } = table.chairs.seating.value ?? {};
    if (terms?.evening) return toEvening();
    // The chair at a rated game stays the viewer's, to come back to.
    if (!terms?.rated || !started || finalTotals) return table.chairs.standUp(() => goToTable(null));
    table.chairs.stepAway();
    goToTable(null);
  };
  return (
    <button type="button" class="button" data-action="leave" onClick={leave}>
      {t("friends.leave")}
    </button>
  );
}

function hintFor(seating: Seating): string {
  if (seating.terms.pair) return seating.seat === null ? "partnerWaits" : "invitePartner";
  if (seating.terms.matched && seating.seat !== null) return "company";
  if (seating.seat !== null) return seating.leads ? "start" : "wait";
  if (firstFreeSeat(seating) === null) return "full";
  if (seating.closed || seating.terms.rated) return "closed";
  if (seating.final_totals) return "over";
  return seating.started ? "late" : "choose";
}

function InvitationLink({ seating }: { seating: Seating }): VNode {
  const { t } = useWords();
  const { token, openWindow } = useNavigation();
  // Without this page's other settings: a friend has their own language and device.
  const url = urlOf({ game: seating.kind, token, window: null });
  const text = t("friends.shareText", { game: t("title") });
  // Closing the browser's sheet without choosing rejects.
  const share = () => navigator.share({ text, url }).catch(() => {});
  return (
    <>
      <CopyField label={t("friends.link")} name="link" text={url}>
        <button
          type="button"
          class="button"
          data-panel="qr"
          title={t("friends.qr.title")}
          aria-label={t("friends.qr.title")}
          onClick={() => openWindow("qr")}
        >
          <Icon name="qr" />
        </button>
        {"share" in navigator && (
          <button type="button" class="button" onClick={share}>
            <Icon name="share" />
            {t("friends.share")}
          </button>
        )}
      </CopyField>
      {seating.closed && <p class="small-print">{t("friends.hint.closed")}</p>}
    </>
  );
}

/** Nothing, unless the host has chosen otherwise for the rematch. */
export function NextGameNote({ seating }: Props): VNode | null {
  const { t } = useWords();
  const { level, rules } = seating.next;
  if (level === seating.level && labelsOf(rules) === labelsOf(seating.rules)) return null;
  const terms = [t(`settings.level.${level}`), labelsOf(rules) || t("house.none")].join(" · ");
  return (
    <p class="small-print" role="status" data-next-game>
      {t("friends.nextGame", { terms })}
    </p>
  );
}

const teamOf = (team: number, { cast }: Seating): string =>
  cast.flatMap(({ name }, seat) => (seat % 2 === team ? [name] : [])).join(" & ");

function Terms({ seating }: { seating: Seating }): VNode {
  const { t } = useWords();
  return (
    <dl class="terms">
      <dt>{t("friends.level")}</dt>
      <dd>{t(`settings.level.${seating.level}`)}</dd>
      <dt>{t("house.title")}</dt>
      <dd>{labelsOf(seating.rules) || t("house.none")}</dd>
      {seating.final_totals && seating.seat === null && (
        <>
          <dt>{t("friends.result")}</dt>
          <dd translate={false}>
            {seating.final_totals.map((total, team) => `${teamOf(team, seating)} ${total}`).join(" – ")}
          </dd>
        </>
      )}
    </dl>
  );
}
