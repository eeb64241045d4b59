import type { VNode } from "preact";
import { t } from "../../i18n";
import { seatName } from "../../i18n/words";
import type { SeatView } from "../../net/messages";
import { BRAND, HOME } from "../operator";
import { Answers, Window } from "../window";
import { Sheet } from "./sheet";

export function GameOverWindow({ view, onNewGame }: { view: SeatView; onNewGame: () => void }): VNode {
  const outcome = view.winner === view.seat % 2 ? "won" : "lost";
  const [west, partner, east] = [1, 2, 3].map((turn) => seatName((view.seat + turn) % 4));
  return (
    <Window title={t(`gameOver.${outcome}.title`)}>
      <p>
        {t(`gameOver.${outcome}.text`, { partner, west, east })}{" "}
        {view.totals[0] === view.totals[1] && t("gameOver.tie")}
      </p>
      <Sheet view={view} />
      <Answers yes={t("gameOver.again")} onYes={onNewGame}>
        <a class="button" href={HOME}>
          {t("button.back", { brand: BRAND })}
        </a>
      </Answers>
    </Window>
  );
}
