/** What a guest is asked who logs in in the middle of a game. */

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../../i18n";
import { VARIANTS } from "../../../net/rulebook";
import { me } from "../../../table/me";
import type { TableModel } from "../../../table/model";
import { Answers, Window } from "../../controls/window";

const STORAGE_KEY = "klaverjas.playedOn";

/** The game about which the viewer has answered. It is kept with the tab, so a reload does not ask again. */
const answeredFor = signal(withStorage((storage) => storage.getItem(STORAGE_KEY)));
const loggedInMidGame = signal(false);

export function noteLogin(table: TableModel): void {
  // A rated game stays the guest's.
  loggedInMidGame.value =
    isMidGame(table) && !table.terms.value.rated && Boolean(table.shown.value.view?.target);
}

/** The server has moved the guest's game over, unless one of the person's own was waiting. */
export function offerOfFullGame(table: TableModel): VNode | null {
  const { game, view } = table.shown.value;
  const { kind, name, target } = me.value;
  if (!view?.target || !game || kind === "guest" || table.link.state.value !== "open" || !isMidGame(table))
    return null;
  const isShort = view.target !== target;
  if (!loggedInMidGame.value && !(isShort && answeredFor.value !== game)) return null;

  const playOn = () => {
    loggedInMidGame.value = false;
    answeredFor.value = game;
    withStorage((storage) => storage.setItem(STORAGE_KEY, game));
  };
  const startAnew = () => {
    playOn();
    table.newGame();
  };
  const answers = [
    { text: t("account.newGame", { target }), act: startAnew },
    { text: t("newGame.no"), act: playOn },
  ];
  // A game that counts is better played on.
  const [first, second] = isShort ? answers : answers.reverse();
  return (
    <Window key="offer" title={t("account.welcome", { name })} name={name ?? undefined} onClose={playOn}>
      <p class="offer">{t(isShort ? "account.offer" : "account.waiting", { short: view.target, target })}</p>
      <Answers yes={first.text} onYes={first.act} discards={isShort}>
        <button type="button" class="button" data-keeps={isShort || undefined} onClick={second.act}>
          {second.text}
        </button>
      </Answers>
    </Window>
  );
}

function isMidGame(table: TableModel): boolean {
  const { view } = table.shown.value;
  return (
    !table.terms.value.shared &&
    !table.terms.value.off_record &&
    view !== null &&
    VARIANTS[view.game].has_board &&
    view.phase !== "game-over"
  );
}

function withStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(sessionStorage);
  } catch {
    return null; // The browser forbids storage.
  }
}
