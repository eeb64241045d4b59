import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { chime } from "../../../audio/chime";
import { language, t } from "../../../i18n";
import { useCountdown } from "../../company/clock";
import { Icon } from "../../controls/pictures/signs";
import { Sentence } from "../../controls/sentence";
import { useTable } from "../../table-context";

/** Someone who is merely thinking is left in peace until so many seconds are left. */
const WARNING_SECONDS = { friends: 20, open: 10 };

/** The wait before a computer player takes a seat over, and the way to take one's own back. */
export function Waits(): VNode | null {
  const table = useTable();
  const { say } = table.words;
  const seating = table.chairs.seating.value;
  const countdown = useCountdown();
  if (!seating?.started || seating.seat === null) return null;
  if (table.chairs.own.value?.presence === "replaced") {
    return (
      <div class="notice plaque own" data-notice="replaced">
        <Icon name="replaced" />
        <p role="alert">{t("friends.replaced")}</p>
        <button type="button" class="button primary" data-action="back" onClick={() => table.takeSeatBack()}>
          {t("friends.back")}
        </button>
      </div>
    );
  }
  const waits = seating.chairs
    .map(({ presence, seconds_left }, seat) => ({
      seat,
      presence,
      left: countdown(seconds_left ?? Infinity),
    }))
    .filter(({ presence, left }) =>
      presence === "gone" ? left < Infinity : left <= WARNING_SECONDS[seating.listed ? "open" : "friends"],
    )
    .sort((one, other) => one.left - other.left);
  const wait = waits.find(({ seat }) => seat === seating.seat) ?? waits.at(0);
  if (!wait) return null;
  const seconds = new Intl.NumberFormat(language.value, {
    style: "unit",
    unit: "second",
    unitDisplay: "narrow",
  });
  return (
    <div class={`notice plaque ${wait.seat === seating.seat ? "own" : ""}`} data-notice="wait">
      <Icon name={wait.presence === "gone" ? "gone" : "waiting"} />
      <p role="status">
        <Sentence
          text={say({ key: `friends.wait.${wait.presence === "gone" ? "gone" : "here"}`, seat: wait.seat })}
        />{" "}
        <b role="timer" translate={false}>
          {seconds.format(wait.left)}
        </b>
      </p>
      {wait.seat === seating.seat && <StillHere />}
    </div>
  );
}

/** It comes with a chime, for someone who is looking elsewhere. */
function StillHere(): VNode | null {
  const table = useTable();
  useEffect(chime, []);
  // Among strangers the clock is not set back.
  if (table.chairs.seating.value?.listed) return null;
  return (
    <button
      type="button"
      class="button primary"
      data-action="still-here"
      onClick={() => table.takeSeatBack()}
    >
      {t("friends.stillHere")}
    </button>
  );
}
