import type { VNode } from "preact";
import type { Seating } from "../../../net/messages";
import { WatchButton } from "../../company/watching";
import { Icon } from "../../controls/pictures/signs";
import { Answers, type AnswersProps } from "../../controls/window";
import { useTable, useWords } from "../../table-context";

/** Answers whose Yes asks for the next deal or game. Among friends that waits until all have asked. */
export function ReadyAnswers(props: AnswersProps): VNode {
  const table = useTable();
  const { t } = table.words;
  const seating = table.chairs.seating.value;
  if (!seating) return <Answers {...props} />;
  return (
    <div class="readiness">
      <Roll seating={seating} />
      {table.chairs.own.value?.ready || table.chairs.isWatching.value ? (
        <div class="answers">
          {table.chairs.isWatching.value ? <WatchButton /> : <p role="status">{t("friends.waiting")}</p>}
          {props.children}
        </div>
      ) : (
        <Answers {...props} />
      )}
    </div>
  );
}

function Roll({ seating }: { seating: Seating }): VNode {
  const { t, seatName } = useWords();
  return (
    <ul>
      {seating.chairs.map(({ presence, ready }, seat) => {
        if (presence === "computer" || presence === "joining") return null;
        const absent = presence !== "here";
        const state = t(
          absent ? `friends.presence.${presence}` : ready ? "friends.ready" : "friends.notReady",
        );
        return (
          <li key={seat} data-ready={String(ready)} title={state}>
            <span role="img" aria-label={state}>
              <Icon name={absent ? presence : ready ? "check" : "waiting"} />
            </span>
            <bdi translate={false}>{seatName(seat)}</bdi>
          </li>
        );
      })}
    </ul>
  );
}
