/** The operator's brand and the way back to their site, from the page. */
export const BRAND = document.body.dataset.brand ?? "";
export const HOME = document.body.dataset.home ?? "./";
