/** The catalogue, shared with the server's pages. Reading a text subscribes to the language. */
import { signal } from "@preact/signals";
import i18next from "i18next";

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

export type Values = Record<string, unknown>;

/** Of several keys, the first that exists. A text that a game words in its own way needs `wordsFor`. */
export const t = (key: string | string[], values: Values = {}): string =>
  i18next.t(key, { lng: language.value, ...values });

/** All texts under a key, by their names. */
export const branch = <Leaf>(key: string): Record<string, Leaf> =>
  i18next.getResource(language.value, "translation", key);

export const ownNameOf = (code: string): string => i18next.t("language", { lng: code });

export async function startLanguage(code: string): Promise<void> {
  // Preact escapes what it shows, and a name must not be read as a reference to another text.
  await i18next.init({
    resources,
    fallbackLng: "en",
    interpolation: { escapeValue: false, skipOnVariables: true },
  });
  language.value = code;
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
