/** What the browser draws with. */
export type Gpu = "software" | "hardware";
