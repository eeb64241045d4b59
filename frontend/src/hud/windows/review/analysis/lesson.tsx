import type { VNode } from "preact";
import { t } from "../../../../i18n";
import { reasonText } from "../../../../i18n/tips";
import { Sentence } from "../../../controls/sentence";
import { useNavigation } from "../../../navigation";
import { useWords } from "../../../table-context";
import { HandStory } from "../../score/story";
import { costliestFirst, momentsOf, type Reviewed, type Spot } from "../hands";
import { useLiveTable } from "../subject";
import { MoveFace, raisesBefore, stageOf } from "../wording";

/** The one thing to take from a hand: its costliest mistake, or else why it went as it did. */
export function HandLesson({ hand, onPick }: { hand: Reviewed; onPick(spot: Spot): void }): VNode {
  const words = useWords();
  const { seating } = useLiveTable().chairs;
  const { goToPage } = useNavigation();
  const worst = hand.done ? costliestFirst(momentsOf(hand))[0] : undefined;
  const { advice, why } = worst?.judgement ?? {};
  if (!worst || !advice || !why) return <HandStory hand={hand.record.score} />;
  const { theme } = why;
  return (
    <div class="hand-lesson">
      <h3>{t("review.lesson")}</h3>
      <p>
        <button type="button" class="advice" onClick={() => onPick(worst)}>
          {stageOf(worst.step)}: <MoveFace move={advice} kraak={raisesBefore(worst.step)} />
        </button>{" "}
        <Sentence text={reasonText(why, words)} />
      </p>
      {theme && !seating.value && (
        <button type="button" class="to-lesson" onClick={() => goToPage("learn", theme)}>
          {t("review.toLesson", { theme: t(`theme.${theme}`) })}
        </button>
      )}
    </div>
  );
}
