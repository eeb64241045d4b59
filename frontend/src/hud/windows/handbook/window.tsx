import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { language, t } from "../../../i18n";
import { fetchInTime } from "../../../net/http";
import { Icon } from "../../controls/pictures/signs";
import { RetryButton } from "../../controls/retry";
import { Window } from "../../controls/window";
import { useNavigation } from "../../navigation";
import { bookmark, pageOf, windowOfPage } from "./place";

type Loaded = { html: string; anchor?: string } | "failed" | null;

interface Props {
  chapter?: string;
  section?: string;
  query?: { q?: string };
}

/** The server's own handbook pages, in a window, so that the game is not left. */
export function HandbookWindow({ chapter, section, query }: Props): VNode {
  const { closeWindow, openWindow } = useNavigation();
  const book = useRef<HTMLDivElement>(null);
  const page = pageOf(chapter, query?.q);
  const address = section ? `${page}#${encodeURIComponent(section)}` : page;
  // Going to the same place again loads it anew, and scrolls back to it.
  const [visit, setVisit] = useState(0);
  const loaded = useLoaded(page, section, visit);
  const turnTo = (wanted: string) => {
    openWindow(windowOfPage(wanted));
    setVisit(visit + 1);
  };

  useLayoutEffect(() => {
    bookmark.value = windowOfPage(address);
  }, [address]);

  useLayoutEffect(() => {
    const article = book.current?.querySelector("article");
    if (!article || !loaded || loaded === "failed") return;
    article.scrollTop =
      article.querySelector<HTMLElement>(`[id="${CSS.escape(loaded.anchor ?? "")}"]`)?.offsetTop ?? 0;
    article.focus({ preventScroll: true });
    book.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [loaded]);

  return (
    <Window title={t("panel.handbook")} onClose={closeWindow}>
      <a
        class="own-tab"
        href={address}
        target="_blank"
        rel="noopener"
        title={t("handbook.ownTab")}
        aria-label={t("handbook.ownTab")}
      >
        <Icon name="ownTab" />
      </a>
      {loaded === "failed" ? (
        <p class="book failed" role="alert">
          {t("handbook.failed")}
          <RetryButton onRetry={() => turnTo(address)} />
        </p>
      ) : loaded === null ? (
        <p class="book failed" role="status">
          {t("link.waiting")}
        </p>
      ) : (
        // biome-ignore lint/a11y: it only listens in on the real links and the form inside it
        <div
          ref={book}
          class="book"
          onClick={(event) => followLink(event, turnTo)}
          onSubmit={(event) => search(event, turnTo)}
          dangerouslySetInnerHTML={{ __html: loaded.html }}
        />
      )}
    </Window>
  );
}

/** What was loaded last, which stays in view until the next page has come. */
function useLoaded(page: string, anchor: string | undefined, visit: number): Loaded {
  const [loaded, setLoaded] = useState<Loaded>(null);
  useEffect(() => {
    const leaving = new AbortController();
    setLoaded((last) => (last === "failed" ? null : last));
    // The server knows the language from the cookie that the language menu sets.
    fetchInTime(new Request(`_room/${page}`, { signal: leaving.signal }))
      .then((response) => (response.ok ? response.text() : Promise.reject(new Error(response.statusText))))
      .then((html) => setLoaded({ html, anchor }))
      .catch(() => leaving.signal.aborted || setLoaded("failed"));
    return () => leaving.abort();
  }, [page, anchor, visit, language.value]);
  return loaded;
}

function followLink(event: MouseEvent, turnTo: (page: string) => void): void {
  const link = (event.target as Element).closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const address = link.getAttribute("href") ?? "";
  if (address.startsWith("handbook")) {
    event.preventDefault();
    turnTo(address);
  } else link.target = "_blank";
}

function search(event: SubmitEvent, turnTo: (page: string) => void): void {
  event.preventDefault();
  const query = new FormData(event.target as HTMLFormElement).get("q");
  turnTo(pageOf(undefined, String(query)));
}
