/** The page `/tables`: finding a table, and the list of open ones. */
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { readAddress } from "../../browser/address";
import { HAS_OPEN_TABLES } from "../../browser/operator";
import { preferences } from "../../browser/preferences";
import { t } from "../../i18n";
import { fetchCast, fetchOpenTables, findTable, type ListedTable } from "../../net/company";
import { GAME_KINDS, type GameKind } from "../../net/game";
import { VARIANTS } from "../../net/rulebook";
import { emptyTable } from "../../table/sources/empty";
import { Icon } from "../controls/pictures/signs";
import { Window } from "../controls/window";
import { useNavigation } from "../navigation";
import { RatedChoice } from "../record/rated";
import { retry } from "../school/state";
import { useTable } from "../table-context";
import { wishedFigure } from "../windows/friends/figures/chooser";
import { NameField, ownName } from "../windows/friends/name-field";
import { labelsOf } from "../windows/house-rules/list";

const LOOK_AGAIN_MS = 2000;
const REFUSALS: Record<number, string> = { 422: "refusal.bad-name", 429: "refusal.too-many-tables" };

const nameOf = (game: GameKind): string => t([`${game}.title`, "title"]);

export function OpenTablesButton(): VNode | null {
  const { goToPage } = useNavigation();
  if (!HAS_OPEN_TABLES) return null;
  return (
    <button type="button" class="button" data-action="open-tables" onClick={() => goToPage("tables")}>
      <Icon name="find" />
      {t("open.title")}
    </button>
  );
}

export function OpenTablesFeed(): null {
  const table = useTable();
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    let isLeft = false;
    table.close();
    void fetchCast().then((cast) => {
      if (isLeft) return;
      retry.value = typeof cast === "number" ? () => setTries(tries + 1) : null;
      if (typeof cast !== "number") table.follow(emptyTable(cast));
    });
    return () => {
      isLeft = true;
      retry.value = null;
    };
  }, [tries]);
  return null;
}

export const OpenTablesWindow = (): VNode => (
  <Window title={t("open.title")}>
    <Search />
    <List />
  </Window>
);

function Search(): VNode {
  const { goTo } = useNavigation();
  const [game, setGame] = useState<GameKind>(GAME_KINDS[0]);
  const [withPartner, setWithPartner] = useState(false);
  const [state, setState] = useState<"searching" | number | null>(null);
  const hasPartners = VARIANTS[game].seats > 2;
  const find = async (event: Event) => {
    event.preventDefault();
    if (state === "searching") return;
    setState("searching");
    const wishes = {
      game,
      rated: preferences.value.rated === true,
      with_partner: withPartner && hasPartners,
    };
    const answer = await findTable({ name: ownName(), figure: wishedFigure(), ...wishes });
    if (typeof answer === "number") setState(answer);
    else goTo({ game, token: answer.table });
  };
  return (
    <form class="search" onSubmit={find}>
      <NameField />
      <fieldset class="setting" aria-label={t("pages.games")} translate={false}>
        {GAME_KINDS.map((kind) => (
          <label key={kind}>
            <input
              type="radio"
              name="game"
              value={kind}
              checked={kind === game}
              onChange={() => setGame(kind)}
            />
            {nameOf(kind)}
          </label>
        ))}
      </fieldset>
      <div class="next-terms">
        {hasPartners && (
          <label class="tick">
            <input
              type="checkbox"
              name="partner"
              checked={withPartner}
              onChange={() => setWithPartner(!withPartner)}
            />
            {t("open.withPartner")}
          </label>
        )}
        <RatedChoice />
      </div>
      {typeof state === "number" && (
        <p role="alert" class="refusal">
          {t(REFUSALS[state] ?? "friends.unreachable")}
        </p>
      )}
      <button type="submit" class="button primary" data-action="find-table">
        {t("open.find")}
      </button>
    </form>
  );
}

function List(): VNode {
  const [tables, setTables] = useState<ListedTable[] | number | null>(null);
  useEffect(() => {
    let timer = 0;
    let isLeft = false;
    const look = async () => {
      if (!document.hidden) {
        const answer = await fetchOpenTables();
        setTables(typeof answer === "number" ? answer : answer.tables);
      }
      if (!isLeft) timer = window.setTimeout(look, LOOK_AGAIN_MS);
    };
    void look();
    return () => {
      isLeft = true;
      clearTimeout(timer);
    };
  }, []);
  if (!Array.isArray(tables) || tables.length === 0)
    return <p class="small-print">{t(typeof tables === "number" ? "friends.unreachable" : "open.none")}</p>;
  // The server's order changes with every move, and a button must stay under the finger.
  const inOrder = [...tables].sort((one, other) => keyOf(one).localeCompare(keyOf(other)));
  return (
    <ul class="open-tables">
      {inOrder.map((table) => (
        <Row key={keyOf(table)} table={table} />
      ))}
    </ul>
  );
}

const keyOf = ({ watch, join }: ListedTable): string => watch ?? join ?? "";

function Row({ table: { game, rules, rated, people, free, join, watch } }: { table: ListedTable }): VNode {
  const { goTo } = useNavigation();
  const way = (name: "join" | "watch", address: string | null) =>
    address && (
      <button
        type="button"
        class="button"
        data-action={name}
        onClick={() => goTo(readAddress(new URL(address, location.href)))}
      >
        {t(`open.${name}`)}
      </button>
    );
  return (
    <li>
      <p>
        <b translate={false}>{nameOf(game)}</b> {t("open.people", { people, free })}
        <small>
          {[labelsOf(rules) || t("open.clubRules"), ...(rated ? [t("rating.choice")] : [])].join(" · ")}
        </small>
      </p>
      {way("join", join)}
      {way("watch", watch)}
    </li>
  );
}
