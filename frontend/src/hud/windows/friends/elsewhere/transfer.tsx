/** A guest takes their chairs and games to another device. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { urlOf } from "../../../../browser/address";
import { t } from "../../../../i18n";
import { completeTransfer, offerTransfer, type TransferLink } from "../../../../net/own-tables";
import { me } from "../../../../table/me";
import { CopyField } from "../../../controls/copy-field";
import { RetryButton } from "../../../controls/retry";
import { Answers, Window } from "../../../controls/window";
import { useNavigation } from "../../../navigation";
import { useTable } from "../../../table-context";
import { QrCode } from "../qr";

const REFUSED = 422;

/** Someone who is logged in simply logs in there. */
export function TransferLinkButton(): VNode | null {
  const { openWindow } = useNavigation();
  if (me.value.kind !== "guest") return null;
  return (
    <p class="small-print">
      <button type="button" class="house-link" data-panel="transfer" onClick={() => openWindow("transfer")}>
        {t("friends.transfer.title")}
      </button>
    </p>
  );
}

export function TransferWindow(): VNode {
  const { game, token, closeWindow } = useNavigation();
  const answer = useSignal<TransferLink | number | null>(null);
  const ask = () => {
    answer.value = null;
    void offerTransfer(urlOf({ game, token, window: "arrival/" })).then((given) => (answer.value = given));
  };
  useEffect(ask, []);
  // Once the chair has moved the link is spent, and the window behind this one says that the chair is gone.
  const hasChair = useTable().chairs.own.value !== null;
  const hadChair = useRef(hasChair);
  useEffect(() => {
    if (hadChair.current && !hasChair) closeWindow();
    hadChair.current = hasChair;
  }, [hasChair]);
  const offer = answer.value;
  return (
    <Window title={t("friends.transfer.title")} onClose={closeWindow}>
      {offer === null && <p role="status">{t("link.waiting")}</p>}
      {typeof offer === "number" && (
        <p role="alert">{t(offer === REFUSED ? "friends.transfer.nothing" : "friends.unreachable")}</p>
      )}
      {typeof offer === "number" && offer !== REFUSED && (
        <div class="answers">
          <RetryButton onRetry={ask} />
        </div>
      )}
      {offer !== null && typeof offer !== "number" && (
        <div class="transfer">
          <QrCode rows={offer.qr} />
          <div>
            <p>{t("friends.transfer.text", { minutes: offer.minutes })}</p>
            <CopyField label={t("friends.transfer.link")} name="transfer" text={offer.link} />
          </div>
        </div>
      )}
    </Window>
  );
}

/** It asks first, or a chat app that looks at the link would use it up. */
export function ArrivalWindow({ transfer }: { transfer: string }): VNode {
  const table = useTable();
  const { closeWindow } = useNavigation();
  const failure = useSignal<number | null>(null);
  const arrive = async () => {
    const answer = await completeTransfer(transfer);
    if (typeof answer === "number") failure.value = answer;
    else {
      closeWindow();
      table.reopen();
    }
  };
  return (
    <Window title={t("friends.transfer.arrival")} onClose={closeWindow}>
      <p>{t("friends.transfer.ask")}</p>
      {failure.value !== null && (
        <p role="alert">{t(failure.value === REFUSED ? "friends.transfer.spent" : "friends.unreachable")}</p>
      )}
      {failure.value !== REFUSED && <Answers yes={t("friends.transfer.yes")} onYes={arrive} />}
    </Window>
  );
}
