import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BRAND } from "../browser/operator";
import { t } from "../i18n";
import type { Session } from "../table/model";
import { link, loading, shown } from "../table/signals";
import { Notices } from "./bars/notices";
import { Prompt } from "./bars/prompt";
import { Toolbar } from "./bars/toolbar";
import { TopBar } from "./bars/top-bar";
import { Curtain } from "./curtain";
import { HandButtons } from "./on-table/hand-buttons";
import { NamePlates } from "./on-table/name-plates";
import { SpareCard } from "./on-table/spare-card";
import { Windows } from "./windows";

export function Hud({ session }: { session: Session }): VNode {
  const { cast, phase } = shown.value;
  const ready = loading.value === "done" && (cast.length > 0 || !["connecting", "lost"].includes(link.value));
  const pagePhase = ready ? phase : null;
  // Set as part of rendering, so that a phase's buttons are there whenever the phase is.
  useLayoutEffect(() => {
    if (pagePhase) document.body.dataset.phase = pagePhase;
  }, [pagePhase]);

  const title = `${t("title")} · ${BRAND}`;
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);

  if (!ready) return <Curtain />;
  return (
    <>
      <TopBar />
      <SpareCard />
      <NamePlates />
      <HandButtons session={session} />
      <Windows session={session} />
      <Notices session={session} />
      <Prompt session={session} />
      <Toolbar session={session} />
    </>
  );
}
