import type { VNode } from "preact";
import type { Guest } from "../../../../table/people/seating";

const URLS = import.meta.glob<string>("@assets/portraits/*", {
  eager: true,
  query: "?url",
  import: "default",
});

export function Portrait({ figure }: { figure: Guest | "cheng-yi" }): VNode {
  const [, url] = Object.entries(URLS).find(([path]) => path.endsWith(`/${figure}.webp`)) ?? [];
  return <img class="portrait" src={url} alt="" width={192} height={192} draggable={false} />;
}
