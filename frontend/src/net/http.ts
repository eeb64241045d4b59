/** Requests to our own server. After naming a new route, run `python -m scripts.http_types`. */
import createClient from "openapi-fetch";
import type { components, paths } from "./routes";

export type Models = components["schemas"];

export const server = () => createClient<paths>({ baseUrl: new URL(".", document.baseURI).href });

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
