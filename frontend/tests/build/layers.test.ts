/** Without a TypeScript that it can use, dependency-cruiser reads none of our files and finds no fault. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const FAULTY = {
  "net/up.ts": 'import type { Props } from "../hud/one"; export type Up = Props;',
  "hud/one.tsx": 'import "./other"; export interface Props {} export const One = (_: Props) => <p />;',
  "hud/other.ts": 'import "./one";',
  "flat/aside.ts": 'import "../stage/room/up";',
  "stage/room/up.ts": 'import "../people/person";',
  "stage/people/person.ts": "export {};",
};

test("the check of the layers finds an import upwards, sideways and in a circle", () => {
  const cwd = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, source] of Object.entries(FAULTY)) {
    mkdirSync(dirname(join(cwd, "src", name)), { recursive: true });
    writeFileSync(join(cwd, "src", name), source);
  }
  const command = [
    resolve("node_modules/dependency-cruiser/bin/dependency-cruise.mjs"),
    "src",
    "--config",
    resolve(".dependency-cruiser.js"),
  ];
  const { status, stdout } = spawnSync(process.execPath, command, { cwd, encoding: "utf-8" });
  expect(status).toBeGreaterThan(0);
  for (const rule of ["one-way-net", "one-way-flat", "one-way-stage/room", "no-circles"])
    expect(stdout).toContain(rule);
});
