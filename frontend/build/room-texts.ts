/** The room loads every language at its start, so it leaves out the texts that only the server reads. */
import type { Plugin } from "vite";

const NOT_IN_THE_ROOM = ["accounts", "admin", "contest", "lists", "scoresheet"];

export const roomTexts: Plugin = {
  name: "room-texts",
  enforce: "pre",
  transform(code, id) {
    if (!/\/locales\/\w+\.json$/.test(id)) return null;
    const groups = Object.entries(JSON.parse(code)).filter(([name]) => !NOT_IN_THE_ROOM.includes(name));
    return { code: JSON.stringify(Object.fromEntries(groups)), map: null };
  },
};
