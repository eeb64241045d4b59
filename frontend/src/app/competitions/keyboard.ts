/** Results by the number pad alone: a table's number, its six figures, each with Enter, and then the next table. */
import { giveUp, refuse } from "./refusals";
import { unsent } from "./showing";

export function typeByKeyboard(): void {
  document.addEventListener("keydown", (event) => {
    const field = event.target as HTMLInputElement;
    const form = field.closest?.<HTMLFormElement>("form.result");
    if (!form || event.isComposing) return;
    const figures = [...form.querySelectorAll<HTMLInputElement>("input.field")];
    const isInField = figures.includes(field);
    const by = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = isInField
      ? by && figures[figures.indexOf(field) + by]
      : event.key === "ArrowUp" && figures[0];
    if (next) {
      event.preventDefault();
      enter(next);
    } else if (event.key === "Escape") {
      giveUp(form);
      toTableNumber();
    }
  });
  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (form.matches(".result")) tableNumber()?.focus({ preventScroll: true });
    if (form.id !== "jump") return;
    event.preventDefault();
    const typed = tableNumber()?.value.trim();
    const table = document.querySelector(
      typed ? `.boom[data-number="${Number(typed)}"]` : ".boom[data-awaited]",
    );
    const first = table?.querySelector<HTMLInputElement>("input.field");
    if (!first) return void refuse(form, form.dataset.unknown ?? "");
    form.reset();
    unsent.delete(form);
    enter(first);
  });
  document.addEventListener("sent", (event) => {
    const form = (event as CustomEvent<HTMLFormElement>).detail;
    const isAtNumber = [document.body, tableNumber()].includes(document.activeElement as HTMLElement);
    if (form.matches(".result") && isAtNumber) toTableNumber();
  });
}

const tableNumber = () => document.querySelector<HTMLInputElement>("#jump-to");

function toTableNumber(): void {
  tableNumber()?.focus({ preventScroll: true });
  tableNumber()?.scrollIntoView({ block: "nearest" });
}

function enter(field: HTMLInputElement): void {
  field.focus();
  field.select();
  field.closest(".boom")?.scrollIntoView({ block: "nearest" });
}
