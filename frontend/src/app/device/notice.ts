/** Shows the notice that the server has put in the page, in the visitor's language. */

import { addressWith, chooseView, type View } from "../../browser/view";
import { ensureCaptions } from "../film/captions";
import type { Obstacle } from "./obstacle";

export function showNotice(obstacle: Obstacle, mayTry: boolean): void {
  const content = document.importNode(
    (document.getElementById("notice") as HTMLTemplateElement).content,
    true,
  );
  const invited = new URLSearchParams(location.search).has("table");
  const facts = [obstacle, invited ? "invited" : "uninvited", mayTry && "may-try"];
  for (const part of content.querySelectorAll<HTMLElement>("[data-if]")) {
    if (!facts.includes(part.dataset.if as string)) part.remove();
  }
  for (const button of content.querySelectorAll<HTMLElement>("[data-view]")) {
    button.addEventListener("click", () => chooseView(button.dataset.view as View));
  }
  for (const link of content.querySelectorAll<HTMLAnchorElement>("a[lang]")) {
    link.href = addressWith("lang", link.lang);
  }
  document.body.replaceChildren(content);
  ensureCaptions(document.querySelector("video") as HTMLVideoElement);
  document.body.dataset.phase = "notice";
}
