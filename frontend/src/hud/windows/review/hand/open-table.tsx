import type { VNode } from "preact";
import { t } from "../../../../i18n";
import { seatName, teamName, teamsInOrder } from "../../../../i18n/words";
import type { Judgement, Step } from "../../../../net/messages";
import { placeOf } from "../../../../pacing/tableau";
import { viewpoint } from "../../../../table/signals";
import { CardFace } from "../../../controls/pictures/card-face";
import { CardChip, SuitChip } from "../../../controls/pictures/signs";
import { MoveFace, raisesBefore } from "../wording";

const PLACES = ["near", "left", "far", "right"];

/** In place of container units, which Safari has only from 16. */
function tellSize(table: HTMLElement | null) {
  if (!table) return;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    table.style.setProperty("--width", `${contentRect.width}px`);
    table.style.setProperty("--height", `${contentRect.height}px`);
  });
  observer.observe(table);
  return () => observer.disconnect();
}

/** The table from above, with every hand face up. */
export function OpenTable({ step, judgement }: { step: Step; judgement?: Judgement }): VNode {
  const { move, held, trick, trump } = step;
  const place = (seat: number) => PLACES[placeOf(seat, viewpoint.value)];
  const advised = judgement?.advice?.move;
  return (
    <div ref={tellSize} class={`open-table seats-${held.length}`} data-verdict={judgement?.verdict}>
      <Facts step={step} />
      {held.map((cards, seat) => (
        <div key={seat} class={`holding ${place(seat)} ${move?.seat === seat ? "moving" : ""}`}>
          <span class="name">
            <span>{seatName(seat)}</span>
            {seat === step.maker && step.trump && <SuitChip suit={step.trump} />}
          </span>
          <ul aria-label={seatName(seat)}>
            {cards.map((card) => (
              <li key={card} class={advised?.type === "play" && advised.card === card ? "advised" : ""}>
                <CardFace card={card} trump={trump} />
              </li>
            ))}
          </ul>
        </div>
      ))}
      <ul class="middle" aria-label={t("review.onTable")}>
        {trick.map(({ seat, card }) => (
          <li
            key={card}
            class={`${place(seat)} ${seat === move?.seat ? "latest" : ""} ${seat === step.taker ? "taking" : ""}`}
          >
            <CardFace card={card} trump={trump} />
          </li>
        ))}
        {trick.length === 0 && step.turned && (
          <li class="turned">
            <CardFace card={step.turned} />
          </li>
        )}
        {move && move.type !== "play" && (
          <li class={`said ${place(move.seat)}`}>
            <MoveFace move={move} kraak={raisesBefore(step)} />
          </li>
        )}
      </ul>
    </div>
  );
}

const Facts = ({ step }: { step: Step }): VNode => (
  <>
    <dl class="facts gathered">
      {teamsInOrder().map((team) => (
        <div key={team}>
          <dt>{teamName(team)}</dt>
          <dd>
            {step.points[team]}
            {step.roem[team] > 0 && <small>+{step.roem[team]}</small>}
          </dd>
        </div>
      ))}
    </dl>
    <dl class="facts stakes">
      {step.trump && (
        <div>
          <dt>{t("bar.trump")}</dt>
          <dd>
            <SuitChip suit={step.trump} />
            {step.multiplier > 1 && `×${step.multiplier}`}
          </dd>
        </div>
      )}
      {step.bottom && (
        <div>
          <dt>{t("bar.bottom")}</dt>
          <dd>
            <CardChip card={step.bottom} />
          </dd>
        </div>
      )}
    </dl>
  </>
);
