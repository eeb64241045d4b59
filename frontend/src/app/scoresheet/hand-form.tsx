/** One hand, in the order in which things happen at the table. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { WrittenHand } from "../../net/scoresheet";
import { arePoints, type Draft, handOf, isRoem, withPit, withPoints, withRoem } from "./draft";
import { Score } from "./scores";
import { CARD_POINTS, type Doublings, HANDS, type Pair, SIDES } from "./scoring";
import { BackButton, Heading, show } from "./screens";
import { t } from "./texts";

const ROEM_STEPS = [20, 50];
const RAISES = [1, 2, 3];

interface Props {
  number: number;
  pairs: Pair<string>;
  rules: Doublings;
  draft: Draft;
  onDraft: (draft: Draft) => void;
  onWrite: (hand: WrittenHand) => void;
}

export function HandForm(props: Props) {
  const { number, pairs, rules, draft, onDraft, onWrite } = props;
  const hasTried = useSignal(false);
  const hand = handOf(draft);

  function submit(event: Event): void {
    event.preventDefault();
    hasTried.value = true;
    if (typeof hand !== "string") onWrite(hand);
    else document.querySelector(`[data-part=${hand}]`)?.scrollIntoView({ block: "center" });
  }

  return (
    <form class="hand" onSubmit={submit}>
      <Heading>{t("scoresheet.handOf", { number, all: HANDS })}</Heading>
      <fieldset data-part="players">
        <legend>{t("scoresheet.whoPlays")}</legend>
        <div class="sides">
          {SIDES.map((side) => (
            <Toggle
              key={side}
              isOn={draft.players === side}
              onPress={() => onDraft({ ...draft, players: side })}
            >
              <bdi class="pair">{pairs[side]}</bdi>
            </Toggle>
          ))}
        </div>
      </fieldset>
      {(rules.kraken || rules.schoppen_dubbel) && <Doubling {...props} />}
      <Roem {...props} />
      <Points {...props} />
      {draft.replacing && (
        <button
          type="button"
          class="button"
          data-action="clear"
          onClick={() => show({ name: "clear", number })}
        >
          {t("scoresheet.clear")}
        </button>
      )}
      <div class="foot">
        <div aria-live="polite">
          {typeof hand === "string" ? (
            hasTried.value && <p class="status warning">{t(`scoresheet.lacks.${hand}`)}</p>
          ) : (
            <div class="paper sides outcome">
              {SIDES.map((side) => (
                <Score key={side} hand={hand} side={side} rules={rules} />
              ))}
              {hand.pit === null && hand.points % CARD_POINTS === 0 && <p>{t("scoresheet.maybePit")}</p>}
            </div>
          )}
        </div>
        <div class="answers">
          <BackButton />
          <button type="submit" class="button primary" data-action="write">
            {t("scoresheet.write")}
          </button>
        </div>
      </div>
    </form>
  );
}

const Doubling = ({ rules, draft, onDraft }: Props) => (
  <fieldset data-part="doubling">
    <legend>{t("scoresheet.doubled")}</legend>
    <div class="doublings">
      {rules.kraken &&
        RAISES.map((kraak) => (
          <Toggle
            key={kraak}
            isOn={draft.kraak === kraak}
            onPress={() => onDraft({ ...draft, kraak: draft.kraak === kraak ? 0 : kraak })}
          >
            {t(`scoresheet.kraak${kraak}`)}
          </Toggle>
        ))}
      {rules.schoppen_dubbel && (
        <Toggle isOn={draft.spades} onPress={() => onDraft({ ...draft, spades: !draft.spades })}>
          {t("scoresheet.spadesTrump")}
        </Toggle>
      )}
    </div>
  </fieldset>
);

const Roem = ({ pairs, draft, onDraft }: Props) => (
  <fieldset data-part="roem">
    <legend>{t("scoresheet.roem")}</legend>
    <div class="sides">
      {SIDES.map((side) => {
        const set = (typed: string) => onDraft(withRoem(draft, side, typed));
        return (
          <fieldset key={side} class="column" aria-label={pairs[side]}>
            <Figure label={pairs[side]} value={draft.roem[side]} blank="0" fits={isRoem} onType={set} />
            <div class="steps">
              {ROEM_STEPS.map((step) => (
                <button
                  key={step}
                  type="button"
                  class="button"
                  onClick={() => set(String((Number(draft.roem[side]) || 0) + step))}
                >
                  +{step}
                </button>
              ))}
              <button type="button" class="button" onClick={() => set("")}>
                {t("scoresheet.noRoem")}
              </button>
            </div>
          </fieldset>
        );
      })}
    </div>
  </fieldset>
);

const Points = ({ pairs, draft, onDraft }: Props) => (
  <fieldset data-part="points">
    <legend>
      {t("scoresheet.points")} <small>{t("scoresheet.oneSide")}</small>
    </legend>
    <div class="sides">
      {SIDES.map((side) => (
        <fieldset key={side} class="column with-pit" aria-label={pairs[side]}>
          <Figure
            label={pairs[side]}
            value={draft.points[side]}
            fits={arePoints}
            onType={(typed) => onDraft(withPoints(draft, side, typed))}
          />
          <Toggle isOn={draft.pit === side} onPress={() => onDraft(withPit(draft, side))}>
            {t("scoresheet.pit")}
          </Toggle>
        </fieldset>
      ))}
    </div>
  </fieldset>
);

function Toggle({
  isOn,
  onPress,
  children,
}: {
  isOn: boolean;
  onPress: () => void;
  children: ComponentChildren;
}) {
  return (
    <button type="button" class="button" aria-pressed={isOn} onClick={onPress}>
      {children}
    </button>
  );
}

interface FigureProps {
  label: string;
  value: string;
  blank?: string;
  fits: (typed: string) => boolean;
  onType: (typed: string) => void;
}

const Figure = ({ label, value, blank, fits, onType }: FigureProps) => (
  <label>
    <bdi class="pair">{label}</bdi>
    <input
      class="field figure"
      inputMode="numeric"
      autocomplete="off"
      maxLength={4}
      placeholder={blank}
      value={value}
      aria-invalid={value !== "" && !fits(value)}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => onType(currentTarget.value.trim())}
    />
  </label>
);
