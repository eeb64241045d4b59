/** Starts the page's table and the HUD, in front of the room or the flat table. */
import { signal } from "@preact/signals";
import { render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { startAudio } from "../audio";
import { readAddress } from "../browser/address";
import { ignoreDoublePresses } from "../browser/double-press";
import { OpenTablesFeed } from "../hud/company/open-tables";
import type { Loading } from "../hud/curtain";
import { DailyFeed } from "../hud/daily/feed";
import { Hud } from "../hud/hud";
import { Navigation, useNavigation } from "../hud/navigation";
import { SchoolFeed } from "../hud/school/feed";
import { TableContext, useTable } from "../hud/table-context";
import { startLanguage } from "../i18n";
import { followMe } from "../table/me";
import { TableModel } from "../table/model";
import { LiveSource } from "../table/sources/live";

/** Draws the table. `onProgress` takes the share of it that has been loaded. */
export type Scenery = (table: TableModel, onProgress: (share: number) => void) => void | Promise<void>;

export async function openClub(query: URLSearchParams, scenery: Promise<Scenery>): Promise<void> {
  const table = new TableModel(readAddress().game);
  const loading = signal<Loading>(0);
  const scripted = query.get("clock") === "manual";
  if (query.get("tempo") === "instant") table.pacer.pace = Infinity;
  document.body.classList.toggle("still", table.pacer.pace === Infinity || scripted);

  ignoreDoublePresses();
  startAudio(() => table.link.state.value === "taken-over");
  // The server has chosen the page's language, from the cookie or the browser's preference.
  await Promise.all([startLanguage(document.documentElement.lang), followMe(table.link.state)]);
  render(
    <TableContext.Provider value={table}>
      <Navigation>
        <Feed scripted={scripted} />
        <Hud loading={loading} />
      </Navigation>
    </TableContext.Provider>,
    document.getElementById("hud") as HTMLElement,
  );

  try {
    await (await scenery)(table, (share) => {
      loading.value = Math.max(Number(loading.value), share);
    });
    loading.value = "done";
  } catch (error) {
    loading.value = "failed";
    reportError(error);
  }
}

/** Feeds the model from what the address names, without loading the room again. A script plays the table itself. */
function Feed({ scripted }: { scripted: boolean }): VNode | null {
  const { page, topic, atExercise } = useNavigation();
  if (page === "daily") return <DailyFeed key={topic} />;
  if (page === "tables") return <OpenTablesFeed />;
  if (atExercise) return <SchoolFeed key={`${page}/${topic}`} />;
  return scripted ? null : <LiveTable />;
}

function LiveTable(): null {
  const table = useTable();
  const { game, token, watch, goToTable } = useNavigation();
  useLayoutEffect(
    () =>
      table.follow(
        new LiveSource(
          game,
          token === null ? { game } : { table: token, ...(watch && { watch: "1" }) },
          goToTable,
        ),
      ),
    [game, token, watch],
  );
  return null;
}
