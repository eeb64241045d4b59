import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { language, t } from "../../../i18n";
import { Window } from "../../controls/window";
import { closePanel } from "../../navigation";
import { openHandbook, place } from "./place";

type Loaded = { html: string; anchor?: string } | "failed" | null;

/** The server's own handbook pages, in a window, so that the game is not left. */
export function HandbookWindow(): VNode {
  const book = useRef<HTMLDivElement>(null);
  const loaded = useLoaded(place.value);
  const { address } = place.value;

  useLayoutEffect(() => {
    const article = book.current?.querySelector("article");
    if (!article || !loaded || loaded === "failed") return;
    article.scrollTop = article.querySelector<HTMLElement>(`[id="${loaded.anchor}"]`)?.offsetTop ?? 0;
    article.focus({ preventScroll: true });
    book.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [loaded]);

  return (
    <Window title={t("panel.handbook")} onClose={closePanel}>
      <a class="own-tab" href={address} target="_blank" rel="noopener" title={t("handbook.ownTab")}>
        <span class="icon" role="img" aria-label={t("handbook.ownTab")} />
      </a>
      {loaded === "failed" ? (
        <p class="book failed" role="alert">
          {t("handbook.failed")}
          <button type="button" class="button" onClick={() => openHandbook(address)}>
            {t("handbook.retry")}
          </button>
        </p>
      ) : (
        // biome-ignore lint/a11y: it only listens in on the real links and the form inside it
        <div
          ref={book}
          class="book"
          onClick={followLink}
          onSubmit={search}
          dangerouslySetInnerHTML={{ __html: loaded?.html ?? "" }}
        />
      )}
    </Window>
  );
}

/** What was loaded last, which stays in view until the next page has come. */
function useLoaded(wanted: { address: string }): Loaded {
  const [loaded, setLoaded] = useState<Loaded>(null);
  useEffect(() => {
    const [page, anchor] = wanted.address.split("#");
    const leaving = new AbortController();
    // The server knows the language from the cookie that the language menu sets.
    fetch(`_room/${page}`, { signal: leaving.signal })
      .then((response) => (response.ok ? response.text() : Promise.reject(new Error(response.statusText))))
      .then((html) => setLoaded({ html, anchor }))
      .catch(() => leaving.signal.aborted || setLoaded("failed"));
    return () => leaving.abort();
  }, [wanted, language.value]);
  return loaded;
}

function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const address = link.getAttribute("href") ?? "";
  if (address.startsWith("handbook")) {
    event.preventDefault();
    openHandbook(address);
  } else link.target = "_blank";
}

function search(event: SubmitEvent): void {
  event.preventDefault();
  const query = new FormData(event.target as HTMLFormElement).get("q");
  openHandbook(`handbook?${new URLSearchParams({ q: String(query) })}`);
}
