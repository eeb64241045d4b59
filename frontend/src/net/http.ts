/** Requests to our own server. After naming a new route, run `python -m scripts.http_types`. */
import createClient from "openapi-fetch";
import type { components, paths } from "./routes";

export type Models = components["schemas"];

const PATIENCE_MS = 15_000;

/** A network that is cut gives no error, only silence. This fails then, also halfway through the answer. */
export function fetchInTime(request: Request): Promise<Response> {
  const impatience = new AbortController();
  const giveUp = () => impatience.abort();
  // Safari 15 has neither `AbortSignal.any` nor `AbortSignal.timeout`.
  setTimeout(giveUp, PATIENCE_MS);
  request.signal.addEventListener("abort", giveUp);
  if (request.signal.aborted) giveUp();
  return fetch(request, { signal: impatience.signal });
}

export const server = () =>
  createClient<paths>({ baseUrl: new URL(".", document.baseURI).href, fetch: fetchInTime });

/** What the server answered, or else the HTTP status of its refusal: 0 if it could not be reached. */
export async function answerTo<Answer>(
  request: Promise<{ data?: Answer; response: Response }>,
): Promise<Answer | number> {
  try {
    const { data, response } = await request;
    return data === undefined ? response.status : data;
  } catch {
    return 0;
  }
}
