import type { ComponentChildren, VNode } from "preact";
import { chooseLanguage, LANGUAGES, language, ownNameOf, t } from "../../i18n";
import { Icon, type IconName } from "../controls/pictures/signs";
import { daily } from "../daily/feed";
import type { WindowAddress, WindowName } from "../navigation";
import { useNavigation } from "../navigation";
import { useTable } from "../table-context";
import { VipButton } from "../windows/account/vip-button";
import { bookmark } from "../windows/handbook/place";
import { More } from "./more";
import { useClosingMenus } from "./use-closing-menus";

const KNOWN_BY_ICON: WindowName[] = ["music", "settings", "talk"];

export function Toolbar(): VNode {
  const table = useTable();
  const { page, atExercise, topic, token, closeWindow, toggleWindow, goToTable, goToPage } = useNavigation();
  const { phase, view } = table.shown.value;
  useClosingMenus();
  const isPractice = table.terms.value.off_record;
  const betweenGames = !isPractice && (phase === "idle" || phase === "game-over");
  const inSchool = atExercise || table.terms.value.coached;
  const hasNoDeal = page === "tables" || (page === "daily" && !(phase === "idle" && daily.value?.may_begin));
  const leadsToTable = hasNoDeal || (page === "learn" && topic === null);
  const deal = () => {
    if (!betweenGames) return toggleWindow("new-game");
    // A link that has led nowhere.
    if (token !== null) return goToTable(null);
    closeWindow();
    table.newGame();
  };
  return (
    <nav class="toolbar" aria-label={t("bar.menu")}>
      {inSchool || hasNoDeal ? (
        <button
          key={leadsToTable}
          type="button"
          class="tool"
          data-action="leave-school"
          onClick={() => (leadsToTable ? goToTable(null) : goToPage("learn"))}
        >
          <Icon name={leadsToTable ? "deal" : "school"} />
          {t(leadsToTable ? "school.toTable" : "school.title")}
        </button>
      ) : table.chairs.seating.value ? (
        <Opener name="table" icon="friends" />
      ) : (
        <button
          // Once it would give up a game, it is another control, which a double press does not reach.
          key={betweenGames}
          type="button"
          class={`tool ${betweenGames ? "beckoning" : ""}`}
          data-action="deal"
          disabled={isPractice}
          onClick={deal}
        >
          <Icon name="deal" />
          {t("button.deal")}
        </button>
      )}
      {page === "puzzles" ? (
        <Opener name="known" icon="known" />
      ) : (
        !atExercise && <Opener name="sheet" icon="sheet" />
      )}
      <Opener name="last-trick" icon="lastTrick" disabled={!view?.course?.tricks.length} />
      <Opener name="values" icon="values" />
      {table.chairs.seating.value &&
        (table.chairs.seating.value.seat !== null || table.chairs.isWatching.value) && (
          <Opener name="talk" icon="talk" />
        )}
      <More>
        <Opener name="scoreboard" icon="scoreboard" />
        <Opener name="handbook" icon="handbook" at={bookmark.value} />
        <Opener name="music" icon="music" />
        <Opener name="language" icon="language">
          <LanguageMenu />
        </Opener>
        <Opener name="settings" icon="settings" />
        {document.fullscreenEnabled && (
          <button
            type="button"
            class="tool known-by-icon"
            title={t("button.fullScreen")}
            onClick={toggleFullScreen}
          >
            <Icon name="fullScreen" />
            <span class="label">{t("button.fullScreen")}</span>
          </button>
        )}
        <VipButton />
      </More>
    </nav>
  );
}

function Opener(props: {
  name: WindowName;
  /** Where it opens, if not at its beginning. */
  at?: WindowAddress;
  icon: IconName;
  disabled?: boolean;
  children?: ComponentChildren;
}): VNode {
  const { openedWindow, toggleWindow } = useNavigation();
  const open = openedWindow === props.name;
  return (
    <div class="tool-slot">
      <button
        type="button"
        class={`tool ${KNOWN_BY_ICON.includes(props.name) ? "known-by-icon" : ""}`}
        data-panel={props.name}
        aria-expanded={open}
        disabled={props.disabled}
        onClick={() => toggleWindow(props.at ?? props.name)}
      >
        <Icon name={props.icon} />
        <span class="label">{t(`panel.${props.name}`)}</span>
      </button>
      {open && props.children}
    </div>
  );
}

function LanguageMenu(): VNode {
  const { closeWindow } = useNavigation();
  const choose = (code: string) => {
    chooseLanguage(code);
    closeWindow();
  };
  return (
    <div class="menu panel">
      {LANGUAGES.map((code) => (
        <button
          key={code}
          type="button"
          lang={code}
          aria-current={code === language.value}
          onClick={() => choose(code)}
        >
          <Icon name="check" />
          {ownNameOf(code)}
        </button>
      ))}
    </div>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
