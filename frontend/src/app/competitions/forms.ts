/** Forms are sent without leaving the page, so a refusal or a lost connection costs nothing that was typed. */
import { giveUp, offer, refuse, withdraw } from "./refusals";
import { ask, contest, inTurn, show, unsent } from "./showing";

type Fields = Record<string, string>;

interface Doubt {
  text: string;
  button: string;
  insisting: Fields;
}

const WORDED = [401, 403, 404, 409, 422];
const AGAIN_MS = 2000;

/** Each with how many changes it had when it was sent. A second press sends nothing, unless there are more. */
const underWay = new WeakMap<HTMLFormElement, number | undefined>();

export function sendFormsInPlace(): void {
  document.addEventListener("input", ({ target }) => {
    const { form } = target as HTMLInputElement;
    if (!form) return;
    unsent.set(form, (unsent.get(form) ?? 0) + 1);
    withdraw(form);
  });
  document.addEventListener("change", ({ target }) => {
    const { form } = target as HTMLInputElement;
    if (form && "auto" in form.dataset) void send(form);
  });
  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (form.method !== "post" || "leaves" in form.dataset) return;
    event.preventDefault();
    if (!underWay.has(form) || underWay.get(form) !== unsent.get(form)) void send(form);
  });
}

async function send(form: HTMLFormElement, insisting: Fields = {}): Promise<void> {
  const [data, changes] = [new FormData(form), unsent.get(form)];
  for (const [name, value] of Object.entries(insisting)) data.set(name, value);
  underWay.set(form, changes);
  form.setAttribute("aria-busy", "true");
  await inTurn(async () => {
    try {
      const answer = await ask(form.getAttribute("action") ?? "", { method: "POST", ...bodyOf(form, data) });
      if (answer.ok && "login" in form.dataset) return location.reload();
      if (answer.ok) return arrive(form, answer, await answer.text(), changes);
      if (WORDED.includes(answer.status))
        explain(form, answer.status, (await answer.json()).detail, insisting);
      else putOff(form, insisting, "failed");
    } catch {
      putOff(form, insisting, "offline");
    }
    takeBackTick(form);
  });
  underWay.delete(form);
  form.removeAttribute("aria-busy");
}

function explain(form: HTMLFormElement, status: number, detail: string | Doubt, insisted: Fields): void {
  const words = contest()?.dataset ?? {};
  const isDoubt = typeof detail !== "string";
  const refusal = refuse(form, isDoubt ? detail.text : status === 401 ? form.dataset.login : detail);
  if (!isDoubt && status === 422 && form.querySelector('[name="seating"], [name="four"]'))
    offer(refusal, words.giveUp, () => giveUp(form));
  if (isDoubt) {
    offer(refusal, detail.button, () => send(form, { ...insisted, ...detail.insisting }));
    if ("seen" in detail.insisting || !form.matches(".result"))
      offer(refusal, words.giveUp, () => giveUp(form));
  }
  if (form.matches(".result")) {
    refusal.append(Object.assign(document.createElement("small"), { textContent: words.keys }));
    // The figures that a quick typist goes on with must not land in this table.
    refusal.focus();
  }
  refusal.scrollIntoView({ block: "center" });
}

/** A result is safe to send twice, so it tries again by itself while the next sheet is typed. */
function putOff(form: HTMLFormElement, insisting: Fields, cause: "failed" | "offline"): void {
  const isResult = form.matches(".result");
  const refusal = refuse(form, contest()?.dataset[isResult ? "resending" : cause]);
  if (!isResult) refusal.scrollIntoView({ block: "center" });
  else setTimeout(() => refusal.isConnected && send(form, insisting), AGAIN_MS);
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

/** A tick that stayed would look as if it had been kept. */
function takeBackTick(form: HTMLFormElement): void {
  if ("auto" in form.dataset) form.reset();
}
