import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { signed } from "../../../i18n/words";
import { type Failure, fetchScoreboard, type Scoreboard } from "../../../net/account";
import { RetryButton } from "../../controls/retry";
import { Window } from "../../controls/window";
import { useNavigation } from "../../navigation";

export function ScoreboardWindow(): VNode {
  const { closeWindow } = useNavigation();
  const [month, setMonth] = useState("");
  const [board, setBoard] = useState<Scoreboard | Failure | null>(null);
  const [tries, setTries] = useState(0);
  const retry = () => {
    setBoard(null);
    setTries(tries + 1);
  };
  useEffect(() => {
    let isWanted = true;
    void fetchScoreboard(month).then((answer) => isWanted && setBoard(answer));
    return () => {
      isWanted = false;
    };
  }, [month, tries]);

  return (
    <Window title={t("panel.scoreboard")} onClose={closeWindow}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: in Safari, keys scroll only what has the focus */}
      <div class="board" tabIndex={0} aria-busy={board === null}>
        {board === null && <p role="status">{t("link.waiting")}</p>}
        {typeof board === "string" && (
          <>
            <p role="alert">{t("board.failed")}</p>
            <div class="answers">
              <RetryButton onRetry={retry} />
            </div>
          </>
        )}
        {board && typeof board !== "string" && (
          <>
            <Months board={board} turnTo={setMonth} />
            <Places board={board} />
          </>
        )}
        <p class="rule">{t("board.rule")}</p>
      </div>
    </Window>
  );
}

function Months({ board, turnTo }: { board: Scoreboard; turnTo: (month: string) => void }): VNode {
  const [year, month] = board.month.split("-");
  const turn = (way: "earlier" | "later") => (
    <button
      type="button"
      class={`turn ${way}`}
      aria-label={t(`board.${way}`)}
      disabled={!board[way]}
      onClick={() => turnTo(board[way] ?? "")}
    />
  );
  return (
    <nav class="months">
      {turn("earlier")}
      <h3 aria-live="polite">{t("board.month", { month: t(`board.months.${month}`), year })}</h3>
      {turn("later")}
    </nav>
  );
}

function Places({ board }: { board: Scoreboard }): VNode {
  if (board.entries.length === 0) {
    return (
      <p class="vacancy">
        <span class="place" aria-hidden="true">
          1
        </span>
        {t("board.empty")}
      </p>
    );
  }
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">
            <span class="for-screen-readers">{t("board.place")}</span>
          </th>
          {["team", "score", "difference"].map((heading) => (
            <th key={heading} scope="col">
              {t(`board.${heading}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody translate={false}>
        {board.entries.map(({ name, vip, score, difference }, index) => (
          <tr key={index} aria-current={index === board.own} data-place={index + 1}>
            <td>
              <span class="place">{index + 1}</span>
            </td>
            <th scope="row">
              <bdi>{name}</bdi> <small>{t("board.with", { partner: board.partner })}</small>{" "}
              {vip && <mark>VIP</mark>}
            </th>
            <td>{score}</td>
            <td>{signed(difference)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
