/**
 * `picture.jpg?sketch=0.5` is the address of a coarse copy at that share of its width, which the room opens with.
 * It is made with each build, so it cannot differ from its picture.
 */
import { parse } from "node:path";
import sharp from "sharp";
import type { Plugin } from "vite";

const SKETCH = /^(.+)\?sketch=([\d.]+)$/;

export const sketches: Plugin = {
  name: "sketches",
  enforce: "pre",
  load: {
    filter: { id: SKETCH },
    async handler(id) {
      const [, path, share] = id.match(SKETCH) as RegExpMatchArray;
      // From the sources nothing has far to come.
      if (this.environment.mode !== "build")
        return `export { default } from ${JSON.stringify(`${path}?url`)};`;
      const picture = sharp(path);
      const { width } = await picture.metadata();
      const source = await picture
        .resize(Math.round(width * Number(share)))
        .webp({ quality: Number(share) < 1 ? 62 : 85, effort: 2, smartSubsample: true })
        .toBuffer();
      const file = this.emitFile({ type: "asset", name: `${parse(path).name}.sketch.webp`, source });
      return `export default import.meta.ROLLUP_FILE_URL_${file};`;
    },
  },
};
