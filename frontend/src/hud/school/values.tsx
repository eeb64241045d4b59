import type { VNode } from "preact";
import { CARD_VALUES } from "../../net/rulebook";
import { CardChip } from "../controls/pictures/signs";
import { Sentence } from "../controls/sentence";
import { Window } from "../controls/window";
import { wordNames } from "../controls/words";
import { useNavigation } from "../navigation";
import { useTable } from "../table-context";

/** The cards' order and points, in this hand's trump suit if there is one. */
export function ValuesWindow(): VNode {
  const { closeWindow } = useNavigation();
  const { shown, words } = useTable();
  const { t } = words;
  const trump = shown.value.tableau.trump ?? "H";
  const suits = { trump, plain: trump === "S" ? "D" : "S" };
  return (
    <Window title={t("values.title")} onClose={closeWindow}>
      {(["trump", "plain"] as const).map((kind) => (
        <table key={kind} class="values">
          <caption>{t(`values.${kind}`)}</caption>
          <tbody>
            <tr>
              {CARD_VALUES[kind].map(([rank]) => (
                <th key={rank} scope="col">
                  <CardChip card={rank + suits[kind]} />
                </th>
              ))}
            </tr>
            <tr translate={false}>
              {CARD_VALUES[kind].map(([rank, points]) => (
                <td key={rank}>{points}</td>
              ))}
            </tr>
          </tbody>
        </table>
      ))}
      <p class="small-print">{t("values.letters")}</p>
      <p class="small-print">
        <Sentence text={t("values.more")} />
      </p>
      <details class="folded">
        <summary>{t("values.words")}</summary>
        <ul class="word-list">
          {wordNames().map((name) => (
            <li key={name}>{t(`word.${name}.text`)}</li>
          ))}
        </ul>
      </details>
    </Window>
  );
}
