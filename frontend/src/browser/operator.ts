/** The operator's brand and the way back to their site, from the page. */
export const BRAND = document.body.dataset.brand ?? "";
export const HOME = document.body.dataset.home ?? "./";
/** Where someone becomes a member; empty if the operator has named no such page. */
export const JOIN = document.body.dataset.join ?? "";
export const HAS_TALK = document.body.dataset.talk === "true";
export const HAS_OPEN_TABLES = document.body.dataset.openTables === "true";
