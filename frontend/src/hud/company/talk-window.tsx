import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Seating } from "../../net/messages";
import { isMuted, toggleMuted, WATCHERS } from "../../table/people/muting";
import { GREETINGS, LONGEST_CHAT, ON_PLAY, type Phrase } from "../../table/people/talk";
import { Window } from "../controls/window";
import { NoWindow, useNavigation } from "../navigation";
import { useTable } from "../table-context";
import { wordsOf } from "./bubbles";

export function TalkWindow(): VNode {
  const table = useTable();
  const { closeWindow } = useNavigation();
  const seating = table.chairs.heard.value;
  if (!seating) return <NoWindow />;
  const { view } = table.shown.value;
  const isMidHand = view !== null && view.turn !== null;
  const mayInterrupt = view?.seat !== undefined && !seating.terms.rated;
  const mustWait = (phrase: Phrase) => isMidHand && !(mayInterrupt && GREETINGS.includes(phrase));
  const phrases = [...GREETINGS, ...ON_PLAY];
  const say = (phrase: Phrase) => {
    table.talk.say(phrase, mustWait(phrase));
    closeWindow();
  };
  const buttons = (waiting: boolean) =>
    phrases.some((phrase) => mustWait(phrase) === waiting) && (
      <div class="phrases">
        {waiting && <p class="small-print">{t("talk.afterTheHand")}</p>}
        {phrases
          .filter((phrase) => mustWait(phrase) === waiting)
          .map((phrase) => (
            <button
              key={phrase}
              type="button"
              class="button"
              data-phrase={phrase}
              aria-current={table.talk.waiting.value === phrase}
              onClick={() => say(phrase)}
            >
              {t(`talk.phrase.${phrase}`)}
            </button>
          ))}
      </div>
    );
  return (
    <Window title={t("talk.title")} onClose={closeWindow}>
      {seating.talk !== "none" && [buttons(false), buttons(true)]}
      <Heard />
      {seating.talk === "chat" && <Chat />}
      <Muting seating={seating} />
    </Window>
  );
}

function Heard(): VNode | null {
  const remarks = useTable().talk.remarks.value.filter(({ name }) => !isMuted(name));
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [remarks.at(-1)]);
  if (remarks.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: in Safari, keys scroll only what has the focus
    <ol ref={list} class="heard" tabIndex={0} translate={false}>
      {remarks.map((remark) => (
        <li key={remark.id}>
          <bdi class="speaker">{remark.name || t("talk.watcher")}</bdi> <bdi>{wordsOf(remark)}</bdi>
        </li>
      ))}
    </ol>
  );
}

function Chat(): VNode {
  const { talk, remark, words } = useTable();
  const [text, setText] = useState("");
  const send = (event: Event) => {
    event.preventDefault();
    remark.value = null;
    if (talk.chat(text)) setText("");
  };
  return (
    <form class="chat" onSubmit={send}>
      <input
        class="field"
        name="chat"
        dir="auto"
        aria-label={t("talk.type")}
        placeholder={t("talk.type")}
        value={text}
        required
        maxLength={LONGEST_CHAT}
        autocomplete="off"
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {t("talk.send")}
      </button>
      {remark.value && (
        <p role="alert" class="refusal">
          {words.say(remark.value)}
        </p>
      )}
    </form>
  );
}

function Muting({ seating }: { seating: Seating }): VNode {
  const { seatName } = useTable().words;
  const others = seating.chairs.flatMap(({ name }, seat) =>
    name === null || seat === seating.seat ? [] : [{ name, label: seatName(seat) }],
  );
  return (
    <fieldset class="muting" translate={false}>
      <legend>{t("talk.mute")}</legend>
      {[...others, { name: WATCHERS, label: t("talk.watchers") }].map(({ name, label }) => (
        <label key={name} class="tick">
          <input type="checkbox" name="mute" checked={isMuted(name)} onChange={() => toggleMuted(name)} />
          <bdi>{label}</bdi>
        </label>
      ))}
    </fieldset>
  );
}
