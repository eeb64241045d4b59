import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { giveFocus } from "../../browser/double-press";
import { language, t } from "../../i18n";
import { reasonText, tipSentence } from "../../i18n/tips";
import type { TableView } from "../../net/game";
import { Figures } from "../controls/figures";
import { RetryButton } from "../controls/retry";
import { Sentence } from "../controls/sentence";
import { useNavigation } from "../navigation";
import { useTable } from "../table-context";
import { Portrait } from "../windows/friends/figures/portrait";
import { Known } from "./known";
import { newsOfHand, newsOfTrick, promptFor } from "./remarks";
import { retry, school, type Task, task } from "./state";

/** The coach's own place on the screen: in a lesson, at a puzzle and in the coached game. */
export function Coach(): VNode | null {
  const table = useTable();
  const { openedWindow } = useNavigation();
  if (openedWindow && openedWindow !== "menu" && openedWindow !== "language") return null;
  if (retry.value)
    return (
      <Speech heading={t("school.title")} text={t("account.unreachable")}>
        <RetryButton onRetry={retry.value} />
      </Speech>
    );
  if (task.value) return <AtTask task={task.value} />;
  const { view } = table.shown.value;
  return table.terms.value.coached && view ? <InGame key={view.hand_number} view={view} /> : null;
}

function InGame({ view }: { view: TableView }): VNode | null {
  const table = useTable();
  const [told, setTold] = useState<readonly string[]>([]);
  const { window, line } = table.shown.value;
  if (window && window !== "trick") return null;
  const { words, tip } = table;
  const trick = window && view.course?.tricks.at(-1);
  const why = trick && line ? [{ id: `trick${view.course?.tricks.length}`, text: words.say(line) }] : [];
  const all = [...why, ...(trick ? newsOfTrick(trick, view, words) : []), ...newsOfHand(view, words)];
  const untold = tip.value && !trick ? [] : all.filter(({ id }) => !told.includes(id));
  const next = () => {
    const current = untold[0]?.id;
    setTold([...told, current]);
    if (trick && untold.every(({ id }) => id === current)) table.proceed();
  };
  const advice = tip.value ? tipSentence(tip.value, words) : t(`coach.${promptFor(view)}`);
  return (
    <Speech heading={t("school.game")} text={untold[0]?.text ?? advice}>
      {(trick || untold.length > 0) && (
        <Next key={untold[0]?.id} label={t("button.continue")} onNext={next} />
      )}
    </Speech>
  );
}

function AtTask({ task: { about, answer, misses, next } }: { task: Task }): VNode {
  const table = useTable();
  const reason = answer?.why ? reasonText(answer.why, table.words) : "";
  const tone = answer ? (answer.is_right ? "right" : "wrong") : "";
  const rebuke = `${t("school.wrong")} ${reason}`;

  if ("puzzle" in about) {
    const { theme, difficulty, known } = about.puzzle;
    const praise = `${t(misses ? "puzzles.found" : "puzzles.right")} ${reason}`;
    const heading = `${t(difficulty ? "puzzles.difficulty" : "puzzles.own", { difficulty })}${answer ? ` · ${t(`theme.${theme}`)}` : ""}`;
    return (
      <Speech
        heading={heading}
        tone={tone}
        text={answer ? (answer.is_right ? praise : rebuke) : t(difficulty ? "puzzles.ask" : "puzzles.askOwn")}
      >
        {!answer && <Known known={known} trump={table.shown.value.tableau.trump ?? ""} brief />}
        {answer?.why && <Figures why={answer.why} />}
        {answer?.is_right && <Next label={t("puzzles.next")} onNext={next} />}
      </Speech>
    );
  }
  const { lesson, step, at, of } = about;
  const title = school.value?.lessons.find(({ name }) => name === lesson)?.title[language.value];
  const text = !answer ? step.ask[language.value] : answer.is_right ? step.done[language.value] : rebuke;
  return (
    <Speech heading={`${title} · ${at + 1}/${of}`} tone={tone} text={text}>
      {!answer && step.known && (
        <Known known={step.known} trump={table.shown.value.tableau.trump ?? ""} brief />
      )}
      {answer?.is_right && (
        <Next label={t(at + 1 < of ? "button.continue" : "school.nextLesson")} onNext={next} />
      )}
    </Speech>
  );
}

function Speech(props: {
  heading: string;
  text: string;
  tone?: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <section class={`notice plaque coach ${props.tone ?? ""}`} data-notice="coach" aria-label={props.heading}>
      <Portrait figure="cheng-yi" />
      <h2>{props.heading}</h2>
      <p role="status">
        <Sentence text={props.text} />
      </p>
      <div class="after">{props.children}</div>
    </section>
  );
}

function Next({ label, onNext }: { label: string; onNext(): void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => giveFocus(button.current), []);
  return (
    <button ref={button} type="button" class="button primary" data-action="continue" onClick={onNext}>
      {label}
    </button>
  );
}
