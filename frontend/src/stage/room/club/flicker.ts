/** The most that a sconce strays from its baked brightness. */
const FLICKER_DEPTH = 0.08;

/** Three slow waves that never fall into step, and differ for each sconce. */
export function flicker(sconce: number, seconds: number): number {
  const time = seconds * (1 + 0.037 * sconce) + 17 * sconce;
  const waves = 0.45 * Math.sin(1.7 * time) + 0.35 * Math.sin(4.3 * time + Math.sin(0.9 * time) * 2);
  return FLICKER_DEPTH * (waves + 0.2 * Math.sin(11.3 * time));
}
