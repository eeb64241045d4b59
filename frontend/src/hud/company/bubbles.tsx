import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Place } from "../../pacing/places";
import { placeOf } from "../../pacing/tableau";
import type { Remark } from "../../table/people/talk";
import { useNavigation } from "../navigation";
import { usePin } from "../on-table/use-pin";
import { useTable } from "../table-context";
import { giveWay } from "./giving-way";

const LEAST_MS = 4000;
const MS_A_LETTER = 50;

/** A phrase comes in the reader's language. */
export const wordsOf = ({ phrase, text }: Remark): string => text ?? t(`talk.phrase.${phrase}`);

/** Each speaker's latest remark, for as long as it takes to read. */
export function Bubbles(): VNode {
  const { talk, viewpoint, words } = useTable();
  const { openedWindow } = useNavigation();
  const latest = new Map(talk.remarks.value.map((remark) => [remark.seat, remark]));
  const all = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const arrange = () => all.current && giveWay(all.current);
    arrange();
    // The table is fitted to a new screen in the frame after it is reported.
    const afterFitting = () => requestAnimationFrame(() => requestAnimationFrame(arrange));
    addEventListener("resize", afterFitting);
    return () => removeEventListener("resize", afterFitting);
  }, [talk.remarks.value]);
  return (
    <div ref={all} class={`bubbles ${openedWindow === "talk" ? "unseen" : ""}`} role="log" translate={false}>
      {[...latest.values()].map((remark) => (
        <Bubble
          key={remark.id}
          remark={remark}
          speaker={remark.seat === null ? t("talk.watcher") : words.seatName(remark.seat)}
          place={remark.seat === null ? undefined : placeOf(remark.seat, viewpoint.value)}
        />
      ))}
    </div>
  );
}

function Bubble({
  remark,
  speaker,
  place,
}: {
  remark: Remark;
  speaker: string;
  place?: Place;
}): VNode | null {
  const [isRead, setRead] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setRead(true), LEAST_MS + MS_A_LETTER * wordsOf(remark).length);
    return () => clearTimeout(timer);
  }, []);
  if (isRead) return null;
  const said = (
    <p class="bubble" data-said={remark.seat ?? "watcher"}>
      <small>
        <bdi>{speaker}</bdi>
      </small>{" "}
      <bdi>{wordsOf(remark)}</bdi>
    </p>
  );
  return place === undefined ? (
    <div class="from-the-gallery">{said}</div>
  ) : (
    <Above place={place}>{said}</Above>
  );
}

const Above = ({ place, children }: { place: Place; children: VNode }): VNode => (
  <div ref={usePin<HTMLDivElement>({ place })} class="pinned speech" data-speaker={place}>
    {children}
  </div>
);
