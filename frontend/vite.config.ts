import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import customMedia from "postcss-custom-media";
import type { Plugin } from "vite";
import { compression } from "vite-plugin-compression2";
import { defineConfig } from "vitest/config";
import { devServer } from "./build/dev-server.ts";
import { oldSafari } from "./build/old-safari.ts";
import { roomTexts } from "./build/room-texts.ts";
import { sketches } from "./build/sketches.ts";

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** The server makes the credits page from this copy. */
const assetManifest: Plugin = {
  name: "asset-manifest",
  generateBundle() {
    this.emitFile({
      type: "asset",
      fileName: "assets.toml",
      source: readFileSync(at("../assets/manifest.toml")),
    });
  },
};

/** Only the server's pages name these. The club also builds without them, while the film is being made again. */
const FILM = at("../assets/built/film/");
const filmFiles = existsSync(FILM)
  ? readdirSync(FILM)
      .filter((name) => /\.(mp4|webm|webp|vtt)$/.test(name))
      .map((name) => FILM + name)
  : [];

const precompress = compression({
  include: /\.(js|css|json|svg|glb|bin|wasm)$/,
  algorithms: ["brotliCompress", "gzip"],
});

// `--mode draft` leaves out minifying and compression, for tools that only look at the room.
export default defineConfig(({ mode }) => ({
  base: "./",
  resolve: { alias: { "@assets": at("../assets/built") } },
  css: { postcss: { plugins: [customMedia()] } },
  assetsInclude: ["**/*.glb", "**/*.ktx2", "**/*.bin"],
  server: { host: "127.0.0.1", fs: { allow: [at("..")] } },
  plugins: [oldSafari, devServer, roomTexts, sketches, assetManifest, mode !== "draft" && precompress],
  build: {
    outDir: at("../backend/klaverjas/web/static"),
    emptyOutDir: true,
    manifest: "manifest.json",
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1200,
    reportCompressedSize: false,
    minify: mode !== "draft",
    rollupOptions: {
      checks: { bundlerTimings: false },
      input: [
        ...[
          "src/browser/old-safari.ts",
          "src/app/main.ts",
          "src/app/film/page.ts",
          "src/app/scoresheet/page.tsx",
          "src/app/scoresheet/scoresheet.css",
          "src/app/competitions/page.ts",
          "src/app/competitions/paper.css",
          "src/app/styles/room.css",
          "src/app/styles/page.css",
          "src/app/styles/offline.css",
          "src/app/icon.svg",
          "../assets/built/app/icon-192.png",
          "../assets/built/app/icon-512.png",
          "../assets/built/app/preview.jpg",
        ].map(at),
        ...filmFiles,
      ],
    },
  },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 120_000 },
}));
