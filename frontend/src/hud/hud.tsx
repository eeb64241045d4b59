import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";
import type { Session } from "../session";
import { link, loading, shown } from "../state/signals";
import { Curtain } from "./curtain";
import { HandButtons } from "./hand-buttons";
import { SpareCard } from "./house-rules/spare-card";
import { NamePlates } from "./name-plates";
import { Notices } from "./notices";
import { BRAND } from "./operator";
import { Prompt } from "./prompt";
import { Toolbar } from "./toolbar";
import { TopBar } from "./top-bar";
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
