/** Vite's part in `scripts/dev.py`: it serves the sources, and passes all else on to the club's server. */
import type { Plugin } from "vite";

const EVERY_PAGES_SCRIPT = "/src/browser/old-safari.ts";

export const devServer: Plugin = {
  name: "dev-server",
  apply: () => "CLUB_SERVER" in process.env,
  config: () => ({
    clearScreen: false,
    appType: "custom",
    // There is no index.html to find the packages from.
    optimizeDeps: { entries: ["src/**/*.{ts,tsx}", "!src/**/*.d.ts"] },
    server: {
      ws: { path: "@reload" },
      // The pages' security policy would leave it unstyled. The terminal shows the error.
      hmr: { overlay: false },
      proxy: { "^/(?!@|src/|node_modules/)": { target: process.env.CLUB_SERVER, ws: true } },
    },
  }),
  // The server's pages do not pass through Vite, which would otherwise add this to them.
  transform: (code, id) => (id.endsWith(EVERY_PAGES_SCRIPT) ? `import "/@vite/client";${code}` : null),
};
