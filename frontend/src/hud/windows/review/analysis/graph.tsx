import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { useWords } from "../../../table-context";
import type { Spot } from "../hands";
import { signed } from "../wording";
import type { Swing } from "./swings";

/** A stretch of the graph, such as a trick or a hand, from `x` to the next. */
export interface Stretch {
  readonly x: number;
  readonly name: string;
}

interface Props {
  caption: string;
  swings: readonly Swing[];
  stretches: readonly Stretch[];
  cursor?: number;
  onPick(spot: Spot): void;
}

const LEAST_RANGE = 40;
const GRID = 20;

const percent = (share: number) => `${100 * share}%`;

export function Graph({ caption, swings, stretches, cursor, onPick }: Props): VNode {
  const { teamName, teamsInOrder } = useWords();
  const shade = useId();
  const corners = swings.flatMap(({ x, lead, drop }) => [
    { x, lead: lead + (drop ?? 0) },
    { x, lead },
  ]);
  const leads = corners.map(({ lead }) => lead);
  const top = GRID * Math.ceil(Math.max(LEAST_RANGE, ...leads) / GRID);
  const bottom = GRID * Math.floor(Math.min(-LEAST_RANGE, ...leads) / GRID);
  const y = (lead: number) => (top - lead) / (top - bottom);
  const line = corners.map(({ x, lead }) => `${x},${y(lead)}`).join(" ");
  const [ours, theirs] = teamsInOrder().map(teamName);

  const pickNearest = (event: MouseEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const distance = ({ x }: Swing) => Math.abs(x - (event.clientX - left) / width);
    onPick(swings.reduce((best, each) => (distance(each) < distance(best) ? each : best)));
  };

  return (
    <figure class="swings">
      <figcaption>{caption}</figcaption>
      <div translate={false} class="scale" aria-hidden="true">
        <span>
          {signed(top)} <small>{ours}</small>
        </span>
        <span>
          <small>{theirs}</small> {signed(bottom)}
        </span>
      </div>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the steps and the list of moments lead to the same places */}
      <svg role="img" aria-label={caption} onClick={pickNearest}>
        {stretches.map(({ x, name }, index) => (
          <g key={x}>
            <line class="rule" x1={percent(x)} x2={percent(x)} y2="100%" />
            <text x={percent((x + (stretches[index + 1]?.x ?? 1)) / 2)} y="100%" dy="1.15em">
              {name}
            </text>
          </g>
        ))}
        <line class="level" x2="100%" y1={percent(y(0))} y2={percent(y(0))} />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <linearGradient id={shade} x2="0" y2="1" gradientUnits="userSpaceOnUse">
            <stop class="ahead" offset="0" stop-opacity="0.5" />
            <stop class="ahead" offset={y(0)} stop-opacity="0.12" />
            <stop class="behind" offset={y(0)} stop-opacity="0.12" />
            <stop class="behind" offset="1" stop-opacity="0.5" />
          </linearGradient>
          <polygon points={`0,${y(0)} ${line} ${corners.at(-1)?.x ?? 0},${y(0)}`} fill={`url(#${shade})`} />
          <polyline points={line} />
        </svg>
        {cursor !== undefined && <line class="cursor" x1={percent(cursor)} x2={percent(cursor)} y2="100%" />}
        {swings.map(
          ({ x, lead, drop }) =>
            drop !== null && (
              <g key={x} class="drop">
                <line x1={percent(x)} x2={percent(x)} y1={percent(y(lead + drop))} y2={percent(y(lead))} />
                <circle cx={percent(x)} cy={percent(y(lead))} r="4" />
              </g>
            ),
        )}
      </svg>
    </figure>
  );
}
