/** Why a form was not taken, shown inside it. */
import { contest, unsent } from "./showing";

export function refuse(form: HTMLFormElement, text = ""): HTMLElement {
  withdraw(form);
  const refusal = Object.assign(document.createElement("p"), { className: "problem refusal", tabIndex: -1 });
  refusal.setAttribute("role", "alert");
  refusal.append(text);
  form.append(refusal);
  unsent.set(form, unsent.get(form) ?? 0);
  document.getElementById("done")?.replaceChildren();
  return refusal;
}

export function withdraw(form: HTMLFormElement): void {
  form.querySelector(".refusal")?.remove();
}

export function offer(refusal: HTMLElement, label: string | undefined, act: () => void): void {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "button" });
  button.append(label ?? "");
  button.addEventListener("click", act, { once: true });
  refusal.append(button);
}

/** The form has not followed the server while it was being filled in, so the page is asked for anew. */
export function giveUp(form: HTMLFormElement): void {
  form.reset();
  withdraw(form);
  unsent.delete(form);
  contest()?.setAttribute("data-edition", "");
}
