/** Feeds the table with the deals of the day that the address names, and keeps their standings up. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Daily, fetchDaily } from "../../net/record";
import { me } from "../../table/me";
import { LiveSource } from "../../table/sources/live";
import { useNavigation } from "../navigation";
import { retry } from "../school/state";
import { useTable } from "../table-context";

export const daily = signal<Daily | null>(null);

const MOST_WAITS = 10;
const LOOK_AGAIN_MS = 60_000;

export function DailyFeed(): null {
  const table = useTable();
  const { topic, goToPage, goToTable } = useNavigation();
  const [tries, setTries] = useState(0);
  // Once its deals are begun it stays, also past midnight.
  const day = useRef<string | null>(null);
  const { game, view } = table.shown.value;

  useLayoutEffect(() => {
    table.close();
    table.link.state.value = "connecting";
    return () => {
      daily.value = retry.value = null;
    };
  }, []);

  // The standings move, and a page that was left open overnight must not begin yesterday's deals.
  useLayoutEffect(() => {
    const lookAgain = () => document.hidden || setTries((earlier) => earlier + 1);
    const timer = setInterval(lookAgain, LOOK_AGAIN_MS);
    document.addEventListener("visibilitychange", lookAgain);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", lookAgain);
    };
  }, []);

  useLayoutEffect(() => {
    let isLeft = false;
    void (async () => {
      for (let waits = 0; waits < MOST_WAITS; waits++) {
        const answer = await fetchDaily(topic ?? (view ? day.current : null), waits > 0);
        if (isLeft) return;
        if (answer === 401) return table.hangUp("no-cookie");
        if (topic !== null && (answer === 404 || answer === 422)) return goToPage("daily");
        retry.value = typeof answer === "number" && !daily.value ? () => setTries(tries + 1) : null;
        if (typeof answer === "number") return;
        daily.value = answer;
        if (day.current !== answer.day)
          table.follow(new LiveSource("klaverjassen", { day: answer.day }, goToTable));
        day.current = answer.day;
        if (answer.is_complete || !(answer.is_today || answer.own)) return;
      }
    })();
    return () => {
      isLeft = true;
    };
  }, [tries, game, view?.sheet.length, me.value.kind]);
  return null;
}
