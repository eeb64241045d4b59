import type { ComponentChildren, VNode } from "preact";
import { chooseLanguage, LANGUAGES, language, ownNameOf, t } from "../../i18n";
import type { Session } from "../../table/model";
import { company } from "../../table/seating";
import { shown, terms } from "../../table/signals";
import { Icon, type IconName } from "../controls/pictures/signs";
import { closePanel, type Panel, panel, togglePanel } from "../navigation";
import { VipButton } from "../windows/account/vip-button";

export function Toolbar({ session }: { session: Session }): VNode {
  const { phase, view } = shown.value;
  const isPractice = terms.value.off_record;
  const betweenGames = !isPractice && (phase === "idle" || phase === "game-over");
  const deal = () => {
    if (!betweenGames) return togglePanel("new-game");
    closePanel();
    session.newGame();
  };
  return (
    <nav class="toolbar" aria-label={t("bar.menu")}>
      {company.value ? (
        <Opener name="table" icon="friends" />
      ) : (
        <button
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
      <Opener name="sheet" icon="sheet" />
      <Opener name="last-trick" icon="lastTrick" disabled={!view?.course?.tricks.length} />
      <Opener name="scoreboard" icon="scoreboard" />
      <Opener name="handbook" icon="handbook" />
      <Opener name="music" icon="music" />
      <Opener name="language" icon="language">
        <LanguageMenu />
      </Opener>
      <Opener name="settings" icon="settings" />
      {document.fullscreenEnabled && (
        <button type="button" class="tool" onClick={toggleFullScreen}>
          <Icon name="fullScreen" />
          <span class="label">{t("button.fullScreen")}</span>
        </button>
      )}
      <VipButton session={session} />
    </nav>
  );
}

function Opener(props: {
  name: Panel;
  icon: IconName;
  disabled?: boolean;
  children?: ComponentChildren;
}): VNode {
  const open = panel.value === props.name;
  return (
    <div class="tool-slot">
      <button
        type="button"
        class="tool"
        data-panel={props.name}
        aria-expanded={open}
        disabled={props.disabled}
        onClick={() => togglePanel(props.name)}
      >
        <Icon name={props.icon} />
        <span class="label">{t(`panel.${props.name}`)}</span>
      </button>
      {open && props.children}
    </div>
  );
}

function LanguageMenu(): VNode {
  const choose = (code: string) => {
    chooseLanguage(code);
    closePanel();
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
