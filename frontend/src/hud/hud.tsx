import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useAttention } from "./attention";
import { Notices } from "./bars/notices";
import { Prompt } from "./bars/prompt";
import { Toolbar } from "./bars/toolbar";
import { TopBar } from "./bars/top-bar";
import { Bubbles } from "./company/bubbles";
import { Curtain, type Loading } from "./curtain";
import { useHurryKeys } from "./hurrying";
import { HandButtons } from "./on-table/hand-buttons";
import { Moments } from "./on-table/moments";
import { NamePlates } from "./on-table/name-plates";
import { SpareCard } from "./on-table/spare-card";
import { TableInWords } from "./on-table/table-in-words";
import { retry } from "./school/state";
import { WordNote } from "./school/word-note";
import { useTable } from "./table-context";
import { Windows } from "./windows";

export function Hud({ loading }: { loading: ReadonlySignal<Loading> }): VNode {
  const table = useTable();
  const { cast, phase } = table.shown.value;
  const ready =
    loading.value === "done" &&
    (cast.length > 0 || retry.value !== null || !["connecting", "lost"].includes(table.link.state.value));
  const pagePhase = ready ? phase : null;
  // Set as part of rendering, so that a phase's buttons are there whenever the phase is.
  useLayoutEffect(() => {
    if (pagePhase) document.body.dataset.phase = pagePhase;
  }, [pagePhase]);

  useAttention(table);
  useHurryKeys(table);

  if (!ready) return <Curtain state={loading.value} />;
  return (
    <>
      <h1 class="for-screen-readers">{table.words.t("title")}</h1>
      <TopBar />
      <SpareCard />
      <NamePlates />
      <TableInWords />
      <HandButtons />
      <Moments />
      <Windows />
      <Notices />
      <Prompt />
      <Toolbar />
      <WordNote />
      <Bubbles />
    </>
  );
}
