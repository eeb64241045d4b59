import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { urlOf } from "../../../browser/address";
import { t } from "../../../i18n";
import { fetchQrCode } from "../../../net/company";
import { RetryButton } from "../../controls/retry";
import { Window } from "../../controls/window";
import { NoWindow, useNavigation } from "../../navigation";
import { useTable } from "../../table-context";

/** The light border that a scanner needs, in modules. */
const QUIET_ZONE = 4;

export function QrCode({ rows }: { rows: string[] }): VNode {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("friends.transfer.qr")}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}

/** The table's link, for friends in the same room. */
export function QrWindow(): VNode {
  const { token, closeWindow } = useNavigation();
  const game = useTable().game.value;
  const [rows, setRows] = useState<string[] | number | null>(null);
  const ask = () => void fetchQrCode(urlOf({ game, token, window: null })).then(setRows);
  useEffect(ask, []);
  if (token === null) return <NoWindow />;
  return (
    <Window title={t("friends.qr.title")} onClose={closeWindow}>
      {typeof rows === "number" ? (
        <div class="answers">
          <p role="alert">{t("friends.unreachable")}</p>
          <RetryButton onRetry={ask} />
        </div>
      ) : (
        <div class="transfer">
          {rows && <QrCode rows={rows} />}
          <p>{t("friends.qr.text")}</p>
        </div>
      )}
    </Window>
  );
}
