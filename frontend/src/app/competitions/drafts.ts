/** Figures that are typed but not saved outlast a reload, and a look at another page. */
import { unsent } from "./showing";

const keyOf = (form: HTMLFormElement) => `${location.pathname} ${form.id}`;
const results = () => document.querySelectorAll<HTMLFormElement>("form.result");

export function keepDrafts(): void {
  for (const form of results()) {
    const draft = sessionStorage.getItem(keyOf(form));
    if (draft === null) continue;
    for (const [name, value] of new URLSearchParams(draft)) {
      const field = form.elements.namedItem(name);
      if (field instanceof HTMLInputElement) field.value = value;
    }
    unsent.set(form, 1);
  }
  addEventListener("pagehide", () => {
    for (const form of results()) {
      const typed = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
      if (unsent.has(form)) sessionStorage.setItem(keyOf(form), String(new URLSearchParams(typed)));
      else sessionStorage.removeItem(keyOf(form));
    }
  });
}
