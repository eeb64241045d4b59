/** The catalogue, shared with the server's pages. Reading a text subscribes to the language. */
import { signal } from "@preact/signals";
import i18next from "i18next";
import { gameKind } from "../table/game-kind";

const FOLDER = "../../../backend/klaverjas/locales/";
const CATALOGUES = import.meta.glob<object>("../../../backend/klaverjas/locales/*.json", {
  eager: true,
  import: "default",
});
/** The server reads this too, so that its pages speak the same language. */
const COOKIE = "klaverjas_language";
const COOKIE_SECONDS = 365 * 24 * 3600;

const resources = Object.fromEntries(
  Object.entries(CATALOGUES).map(([path, translation]) => [
    path.slice(FOLDER.length, -".json".length),
    { translation },
  ]),
);

export const LANGUAGES = Object.keys(resources);
export const language = signal("en");

/** A game's own wording of a text, under its name in the catalogue, goes before the common one. */
export const t = (key: string, values: Record<string, unknown> = {}): string =>
  i18next.t([`${gameKind.value}.${key}`, key], { lng: language.value, ...values });

export const ownNameOf = (code: string): string => i18next.t("language", { lng: code });

/** The server has already chosen the page's language, from the cookie or the browser's preference. */
export async function startLanguage(): Promise<void> {
  // Preact escapes what it shows, and a name must not be read as a reference to another text.
  await i18next.init({
    resources,
    fallbackLng: "en",
    interpolation: { escapeValue: false, skipOnVariables: true },
  });
  language.value = document.documentElement.lang;
}

export function chooseLanguage(code: string): void {
  language.value = document.documentElement.lang = code;
  // A language in the address would undo this choice at the next reload.
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  // biome-ignore lint/suspicious/noDocumentCookie: tablets from 2019 have no Cookie Store
  document.cookie = `${COOKIE}=${code}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
}
