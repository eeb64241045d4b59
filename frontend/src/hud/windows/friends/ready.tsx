import type { ComponentChildren, VNode } from "preact";
import { t } from "../../../i18n";
import { seatName } from "../../../i18n/words";
import type { Company } from "../../../net/messages";
import { company, ownChair } from "../../../table/seating";
import { Icon } from "../../controls/pictures/signs";
import { Answers } from "../../controls/window";

interface Props {
  yes: string;
  onYes: () => void;
  children?: ComponentChildren;
}

/** Answers whose Yes asks for the next deal or game. Among friends that waits until all have asked. */
export function ReadyAnswers(props: Props): VNode {
  const table = company.value;
  if (!table) return <Answers {...props} />;
  return (
    <div class="readiness">
      <Roll table={table} />
      {ownChair.value?.ready ? (
        <div class="answers">
          <p role="status">{t("friends.waiting")}</p>
          {props.children}
        </div>
      ) : (
        <Answers {...props} />
      )}
    </div>
  );
}

const Roll = ({ table }: { table: Company }): VNode => (
  <ul>
    {table.chairs.map(({ presence, ready }, seat) => {
      if (presence === "computer") return null;
      const absent = presence !== "here";
      const state = t(absent ? `friends.presence.${presence}` : ready ? "friends.ready" : "friends.notReady");
      return (
        <li key={seat} data-ready={String(ready)} title={state}>
          <span role="img" aria-label={state}>
            <Icon name={absent ? presence : ready ? "check" : "waiting"} />
          </span>
          <bdi>{seatName(seat)}</bdi>
        </li>
      );
    })}
  </ul>
);
