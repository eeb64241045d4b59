/** The sheet by itself, for any kitchen table. The server hears nothing of it. */
import { useMemo } from "preact/hooks";
import type { Sheet } from "../../net/scoresheet";
import { Boom, useDrafts } from "./boom";
import { Kept } from "./kept";
import { changed, type Doublings, emptySheet, SIDES } from "./scoring";
import { backToSheet, Heading, Question, screen, show } from "./screens";
import { t } from "./texts";

const LONGEST_NAME = 40;
const RULE_NAMES = { kraken: "scoresheet.kraken", schoppen_dubbel: "scoresheet.spades" };

interface Table {
  names: string[];
  rules: Doublings;
  sheet: Sheet | null;
}

const NOBODY: Table = {
  names: ["", "", "", ""],
  rules: { kraken: false, schoppen_dubbel: false },
  sheet: null,
};

export function AtHome({ address }: { address: string }) {
  const table = useMemo(() => new Kept(address, NOBODY), [address]);
  const drafts = useDrafts(address);
  const { names, rules, sheet } = table.value;

  function wipe(): void {
    table.update((before) => ({ ...before, sheet: null }));
    drafts.update(() => ({}));
  }

  if (!sheet || screen.value?.name === "set-up") return <SetUp table={table} />;
  if (screen.value?.name === "new")
    return <Question text={t("scoresheet.askNew")} yes={t("scoresheet.wipe")} onYes={wipe} />;
  return (
    <Boom
      title={t("scoresheet.title")}
      names={names}
      rules={rules}
      sheet={sheet}
      drafts={drafts}
      onChange={(change) =>
        table.update((before) => ({ ...before, sheet: changed(before.sheet ?? sheet, change, rules) }))
      }
    >
      <div class="sides others">
        <button type="button" class="button" data-action="set-up" onClick={() => show({ name: "set-up" })}>
          {t("scoresheet.setUp")}
        </button>
        <button type="button" class="button" data-action="new" onClick={() => show({ name: "new" })}>
          {t("scoresheet.new")}
        </button>
      </div>
    </Boom>
  );
}

function SetUp({ table }: { table: Kept<Table> }) {
  const { names, rules, sheet } = table.value;
  const name = (seat: number, typed: string) =>
    table.update((before) => ({
      ...before,
      names: before.names.map((old, each) => (each === seat ? typed : old)),
    }));
  // Other rules give other totals, which nobody has confirmed.
  const choose = (rule: string, isOn: boolean) =>
    table.update((before) => ({
      ...before,
      rules: { ...before.rules, [rule]: isOn },
      sheet: before.sheet && { ...before.sheet, confirmed: [false, false] },
    }));

  function begin(event: Event): void {
    event.preventDefault();
    table.update((before) => ({
      ...before,
      names: before.names.map((each) => each.trim()),
      sheet: before.sheet ?? emptySheet(),
    }));
    backToSheet();
  }

  return (
    <form class="set-up" onSubmit={begin}>
      <Heading>{t("scoresheet.title")}</Heading>
      <p>{t("scoresheet.intro")}</p>
      <div class="sides">
        {SIDES.map((side) => (
          <fieldset key={side} class="column">
            <legend>{t(side ? "team.theirs" : "team.ours")}</legend>
            {[side, side + 2].map((seat) => (
              <label key={seat}>
                {t(seat === side ? "scoresheet.name" : "scoresheet.partner")}
                <input
                  class="field"
                  name={`seat${seat}`}
                  dir="auto"
                  autocomplete="off"
                  autocapitalize="words"
                  maxLength={LONGEST_NAME}
                  value={names[seat]}
                  onInput={({ currentTarget }) => name(seat, currentTarget.value)}
                />
              </label>
            ))}
          </fieldset>
        ))}
      </div>
      <fieldset>
        <legend>{t("scoresheet.rules")}</legend>
        {Object.entries(RULE_NAMES).map(([rule, key]) => (
          <label key={rule} class="tick">
            <input
              type="checkbox"
              name={rule}
              checked={rules[rule as keyof Doublings]}
              onChange={({ currentTarget }) => choose(rule, currentTarget.checked)}
            />
            {t(key)}
          </label>
        ))}
      </fieldset>
      <div class="foot">
        <button type="submit" class="button primary" data-action="begin">
          {t(sheet ? "scoresheet.back" : "scoresheet.begin")}
        </button>
      </div>
    </form>
  );
}
