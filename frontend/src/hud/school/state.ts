/** Where the pupil is. The feed keeps this up, and the coach and the school's window show it. */
import { signal } from "@preact/signals";
import type { Answer, LessonStep, Puzzle, School } from "../../net/school";

export interface Task {
  readonly about:
    | { readonly lesson: string; readonly step: LessonStep; readonly at: number; readonly of: number }
    | { readonly puzzle: Puzzle };
  /** To the latest try. */
  readonly answer: Answer | null;
  readonly misses: number;
  next(): void;
}

export const school = signal<School | null>(null);
export const task = signal<Task | null>(null);
/** Set while the server is out of reach. */
export const retry = signal<(() => void) | null>(null);
