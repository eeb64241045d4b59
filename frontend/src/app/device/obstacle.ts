/** What stands between a device and the room. */
import { getGPUTier, type ModelEntry } from "detect-gpu";
import { type Device, drawsInSoftware } from "./device";

export type Obstacle = "no-webgl" | "outdated" | "phone" | "weak";

/** Left to itself, detect-gpu would fetch these from a CDN. Each begins with its version. */
const BENCHMARKS = import.meta.glob<[string, ...ModelEntry[]]>(
  "../../../node_modules/detect-gpu/dist/benchmarks/*.json",
  { import: "default" },
);

/** The widest phones have some 450 pixels, and the smallest tablets 530. */
const SMALLEST_TABLET = 500;
/** In detect-gpu's benchmark. The slowest tablets sold since 2019 reach 18 to 20; those of 2016, about 10. */
const FEWEST_FRAMES = 15;
/** The room draws fewer pixels when it must, so a large monitor does not count against a GPU. */
const JUDGED_AT = { width: 1920, height: 1080 };

export async function obstacleOf({
  userAgent,
  renderer,
  outdated,
  touchFirst,
  shortSide,
}: Device): Promise<Obstacle | null> {
  // A phone that asks for the desktop site still has a phone's screen.
  if (/iPhone|iPod|Android.*Mobile/.test(userAgent) || (touchFirst && shortSide < SMALLEST_TABLET))
    return "phone";
  if (renderer === null) return "no-webgl";
  if (outdated) return "outdated";
  return (await isWeak(renderer, userAgent)) ? "weak" : null;
}

/** A GPU that is unknown gets the benefit of the doubt. Safari's "Apple GPU" is one. */
async function isWeak(renderer: string, userAgent: string): Promise<boolean> {
  if (drawsInSoftware(renderer)) return true;
  // Firefox names only the oldest GPU of a whole family.
  if (renderer.endsWith("or similar")) return false;
  // detect-gpu multiplies by the pixel ratio.
  const [width, height] = [JUDGED_AT.width, JUDGED_AT.height].map((side) => side / window.devicePixelRatio);
  const { type, fps } = await getGPUTier({
    override: {
      renderer,
      // These two only pick the list, and a Chromebook or a tablet that calls itself Linux has a tablet's GPU.
      isMobile: /mali|powervr|adreno|xclipse|tegra/i.test(renderer) && !userAgent.includes("Windows"),
      isIpad: false,
      screenSize: { width, height },
      loadBenchmarks,
    },
  });
  return type === "BLOCKLISTED" || (fps !== undefined && fps < FEWEST_FRAMES);
}

async function loadBenchmarks(file: string): Promise<ModelEntry[]> {
  const [, ...models] = await BENCHMARKS[`../../../node_modules/detect-gpu/dist/benchmarks/${file}`]();
  return models;
}
