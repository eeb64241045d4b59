import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../../i18n";
import { openCoachedGame } from "../../net/school";
import { Icon } from "../controls/pictures/signs";
import { Window } from "../controls/window";
import { useNavigation } from "../navigation";
import { school } from "./state";

/** The lessons in their order. The first that is not done is the one on offer. */
export function SchoolWindow(): VNode | null {
  const { goToPage, goToTable } = useNavigation();
  const [hasFailed, setFailed] = useState(false);
  if (!school.value) return null;
  const { lessons, has_played_game: hasPlayed } = school.value;
  const playGame = async () => {
    const answer = await openCoachedGame();
    if (typeof answer === "number") setFailed(true);
    else goToTable(answer.table);
  };
  const entries = [
    ...lessons.map(({ name, title, is_done: isDone }) => ({
      name,
      title: title[language.value],
      isDone,
      open: () => goToPage("learn", name),
    })),
    { name: "game", title: t("school.game"), isDone: hasPlayed, open: playGame },
  ];
  const due = entries.find(({ isDone }) => !isDone);
  return (
    <Window title={t("school.title")}>
      <p class="small-print" role="status">
        {t(hasFailed ? "account.unreachable" : "school.intro")}
      </p>
      <ol class="lessons">
        {entries.map((entry, number) => (
          <li key={entry.name}>
            <button type="button" data-lesson={entry.name} aria-current={entry === due} onClick={entry.open}>
              <span class={`mark ${entry.isDone ? "done" : ""}`}>
                {entry.isDone ? <Icon name="check" /> : number + 1}
              </span>
              {entry.title}
              {entry.isDone && <span class="for-screen-readers">{t("school.done")}</span>}
            </button>
          </li>
        ))}
      </ol>
      <div class="answers">
        {due && (
          <button type="button" class="button primary" data-action="continue" onClick={due.open}>
            {t(due === entries[0] ? "school.begin" : "button.continue")}
          </button>
        )}
        <PuzzlesButton />
      </div>
    </Window>
  );
}

export function PuzzlesButton(): VNode {
  const { goToPage } = useNavigation();
  return (
    <button type="button" class="button" data-action="puzzles" onClick={() => goToPage("puzzles")}>
      <Icon name="puzzle" />
      {t("puzzles.title")}
    </button>
  );
}

export function SchoolButton(): VNode {
  const { goToPage } = useNavigation();
  return (
    <button type="button" class="button" data-action="learn" onClick={() => goToPage("learn")}>
      <Icon name="school" />
      {t("school.offer")}
    </button>
  );
}
