/** Forms are sent without leaving the page, so a refusal or a lost connection costs nothing that was typed. */
import { ask, contest, inTurn, show, unsent } from "./showing";

type Fields = Record<string, string>;

const underWay = new WeakSet<HTMLFormElement>();

export function sendFormsInPlace(): void {
  document.addEventListener("input", ({ target }) => {
    const { form } = target as HTMLInputElement;
    if (!form) return;
    unsent.set(form, (unsent.get(form) ?? 0) + 1);
    form.querySelector(".refusal")?.remove();
  });
  document.addEventListener("change", ({ target }) => {
    const { form } = target as HTMLInputElement;
    if (form && "auto" in form.dataset) void send(form);
  });
  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (form.method !== "post" || "leaves" in form.dataset) return;
    event.preventDefault();
    if (!underWay.has(form)) void send(form);
  });
}

export function refuse(form: HTMLFormElement, text: string): HTMLElement {
  form.querySelector(".refusal")?.remove();
  const refusal = Object.assign(document.createElement("p"), {
    className: "problem refusal",
    textContent: text,
  });
  refusal.setAttribute("role", "alert");
  form.append(refusal);
  unsent.set(form, unsent.get(form) ?? 0);
  // The figures that a quick typist goes on with must land nowhere.
  if (form.matches(".result")) {
    refusal.tabIndex = -1;
    refusal.focus();
  }
  return refusal;
}

async function send(form: HTMLFormElement, insisting: Fields = {}): Promise<void> {
  const [data, changes] = [new FormData(form), unsent.get(form)];
  for (const [name, value] of Object.entries(insisting)) data.set(name, value);
  const words = contest()?.dataset ?? {};
  underWay.add(form);
  form.setAttribute("aria-busy", "true");
  await inTurn(async () => {
    try {
      const answer = await ask(form.getAttribute("action") ?? "", { method: "POST", ...bodyOf(form, data) });
      if (answer.ok && "login" in form.dataset) return location.reload();
      if (answer.ok) return arrive(form, answer, await answer.text(), changes);
      const { detail } = await answer.json();
      const more: Fields | undefined = detail?.insisting;
      const isWorded = [403, 404, 409, 422].includes(answer.status);
      const text =
        answer.status === 401 ? form.dataset.login : isWorded ? (detail.text ?? detail) : words.failed;
      const refusal = refuse(form, text);
      if (more) offerToInsist(refusal, words, () => send(form, { ...insisting, ...more }));
    } catch {
      refuse(form, words.offline ?? "");
    }
    takeBackTick(form);
    form.querySelector(".refusal")?.scrollIntoView({ block: "center" });
  });
  underWay.delete(form);
  form.removeAttribute("aria-busy");
}

function bodyOf(form: HTMLFormElement, data: FormData): RequestInit {
  if (!("login" in form.dataset)) return { body: data };
  return {
    body: JSON.stringify({ login: data.get("login") }),
    headers: { "Content-Type": "application/json" },
  };
}

function arrive(form: HTMLFormElement, answer: Response, html: string, changes?: number): void {
  const opens = form.querySelector<HTMLElement>("[data-opens]")?.dataset.opens;
  if (unsent.get(form) === changes) unsent.delete(form);
  const [from, to] = [new URL(location.href), new URL(answer.redirected ? answer.url : location.href)];
  const isElsewhere =
    to.pathname !== from.pathname || to.searchParams.get("step") !== from.searchParams.get("step");
  if (isElsewhere) {
    location.assign(to);
    return;
  }
  show(html, form);
  if (opens) document.getElementById(opens)?.setAttribute("open", "");
  if (!answer.redirected) scrollTo(0, 0);
  document.dispatchEvent(new CustomEvent("sent", { detail: form }));
}

function offerToInsist(refusal: HTMLElement, words: DOMStringMap, insist: () => void): void {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "button daring",
  });
  button.textContent = words.insist ?? "";
  button.addEventListener("click", insist, { once: true });
  refusal.append(button, Object.assign(document.createElement("small"), { textContent: words.keys }));
}

/** A tick that stayed would look as if it had been kept. */
function takeBackTick(form: HTMLFormElement): void {
  if ("auto" in form.dataset) form.reset();
}
