/** What does not fit on the hall's screen at a size that carries to the back comes a page at a time. */
import { stayAwake } from "../../browser/wake-lock";

const PAGE_MS = 10_000;

export function turnHallPages(): void {
  if (!document.querySelector(".hall")) return;
  stayAwake();
  let turns = 0;
  const showPage = () => {
    const pages = document.querySelectorAll(".hall-page");
    pages.forEach((page, number) => {
      page.toggleAttribute("hidden", number !== turns % pages.length);
    });
  };
  showPage();
  document.addEventListener("shown", showPage);
  setInterval(() => {
    turns += 1;
    showPage();
  }, PAGE_MS);
}
