import { fileURLToPath } from "node:url";
import { compression } from "vite-plugin-compression2";
import { defineConfig } from "vitest/config";

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  base: "./",
  resolve: { alias: { "@assets": at("../assets/built") } },
  assetsInclude: ["**/*.glb", "**/*.ktx2", "**/*.bin"],
  server: { host: "127.0.0.1", fs: { allow: [at("..")] } },
  plugins: [
    compression({ include: /\.(js|css|json|svg|glb|bin|wasm)$/, algorithms: ["brotliCompress", "gzip"] }),
  ],
  build: {
    outDir: at("../backend/klaverjas/web/static"),
    emptyOutDir: true,
    manifest: "manifest.json",
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1200,
    rollupOptions: { input: { room: at("src/main.tsx"), page: at("src/hud/styles/page.css") } },
  },
  test: { include: ["tests/**/*.test.ts"] },
});
