/** Feeds the table with the lesson or the puzzles that the address names. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { Move, TableUpdate } from "../../net/game";
import {
  type Answer,
  fetchLesson,
  fetchPuzzle,
  fetchSchool,
  type LessonStep,
  tryPuzzle,
  tryStep,
} from "../../net/school";
import type { TableModel } from "../../table/model";
import { emptyTable } from "../../table/sources/empty";
import { ExerciseSource } from "../../table/sources/exercise";
import { useNavigation } from "../navigation";
import { useTable } from "../table-context";
import { retry, school, type Task, task } from "./state";

type Ask = (move: Move, isFirst: boolean) => Promise<Answer | number>;

export function SchoolFeed(): null {
  const table = useTable();
  const { page, topic, goToPage } = useNavigation();
  const [round, setRound] = useState(0);
  const again = () => setRound(round + 1);

  useLayoutEffect(() => {
    let isLeft = false;
    const fetched = <Found extends object>(answer: Found | number): Found | null => {
      if (isLeft) return null;
      retry.value = typeof answer === "number" ? again : null;
      if (typeof answer !== "number") return answer;
      if (answer === 401) table.hangUp("no-cookie");
      return null;
    };
    const setStep = (lesson: string, steps: LessonStep[], at: number) => {
      const lessons = school.value?.lessons ?? [];
      const following = lessons[lessons.findIndex(({ name }) => name === lesson) + 1]?.name ?? null;
      const next = () =>
        at + 1 < steps.length ? setStep(lesson, steps, at + 1) : goToPage("learn", following);
      set(
        table,
        { lesson, step: steps[at], at, of: steps.length },
        (move) => tryStep(lesson, at, move),
        next,
      );
    };

    table.close();
    void (async () => {
      const found = fetched(await fetchSchool());
      if (!found) return;
      school.value = found;
      const lesson = page === "learn" && found.lessons.find(({ name }) => name === topic);
      if (page === "puzzles") {
        const puzzle = fetched(
          await fetchPuzzle([...found.themes, "own" as const].find((theme) => theme === topic)),
        );
        if (puzzle) set(table, { puzzle }, (move, isFirst) => tryPuzzle(puzzle.id, move, isFirst), again);
      } else if (lesson) {
        const steps = fetched(await fetchLesson(lesson.name));
        if (steps) setStep(lesson.name, steps, 0);
      } else if (topic === null) table.follow(emptyTable(found.cast));
      else goToPage("learn");
    })();
    return () => {
      isLeft = true;
      task.value = retry.value = null;
    };
  }, [round]);
  return null;
}

function set(table: TableModel, about: Task["about"], ask: Ask, next: () => void): void {
  task.value = { about, answer: null, misses: 0, next };
  const judge = async (move: Move) => {
    const answer = await ask(move, task.value?.misses === 0);
    if (typeof answer === "number" || task.value?.about !== about) return null;
    task.value = { ...task.value, answer, misses: task.value.misses + Number(!answer.is_right) };
    return answer.is_right ? (answer.updates as TableUpdate[]) : "wrong";
  };
  const { updates } = "puzzle" in about ? about.puzzle : about.step;
  table.follow(new ExerciseSource(updates as TableUpdate[], judge));
}
