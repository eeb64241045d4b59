import type { ComponentChildren, VNode } from "preact";
import { useWords } from "../table-context";

/** A table with a column of figures for each team, the viewer's first. */
export function Ledger({ children }: { children: ComponentChildren }): VNode {
  const { teamName, teamsInOrder } = useWords();
  return (
    <table class="ledger">
      <thead translate={false}>
        <tr>
          <td />
          {teamsInOrder().map((team) => (
            <th key={team} scope="col">
              <span class="team">{teamName(team)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

interface RowProps {
  /** By team. */
  figures: readonly (number | string)[];
  kind?: "subtotal" | "total";
  children: ComponentChildren;
}

export function Row({ figures, kind, children }: RowProps): VNode {
  const { teamsInOrder } = useWords();
  return (
    <tr class={kind}>
      <th scope="row">{children}</th>
      {teamsInOrder().map((team) => (
        <td key={team} translate={false}>
          {figures[team]}
        </td>
      ))}
    </tr>
  );
}

/** Figures for a row that concerns one team. */
export const onlyFor = (team: number, figure: number): (number | string)[] =>
  team ? ["", figure] : [figure, ""];
