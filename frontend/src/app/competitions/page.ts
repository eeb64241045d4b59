/** What the pages of a competition do beyond their HTML. */
import { keepDrafts } from "./drafts";
import { sendFormsInPlace } from "./forms";
import { turnHallPages } from "./hall";
import { typeByKeyboard } from "./keyboard";
import { followChanges } from "./live";

const COPIED_MS = 2000;

keepDrafts();
sendFormsInPlace();
typeByKeyboard();
followChanges();
turnHallPages();

document.addEventListener("click", async ({ target }) => {
  const button = (target as Element).closest("button");
  if (!button) return;
  const { copy, copied = "", goesTo } = button.dataset;
  const goal = goesTo ? document.getElementById(goesTo) : null;
  goal?.querySelector("summary")?.focus();
  goal?.scrollIntoView();
  if ("print" in button.dataset) print();
  if ("fullScreen" in button.dataset) await document.documentElement.requestFullscreen();
  if (copy === undefined) return;
  // Without https there is no clipboard, and the link beside the button is selected instead.
  getSelection()?.selectAllChildren(button.previousElementSibling as Element);
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(copy);
  const label = button.textContent;
  button.textContent = copied;
  setTimeout(() => (button.textContent = label), COPIED_MS);
});
