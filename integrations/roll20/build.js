// Writes the userscript and the Mod to the directory given, or to dist.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { bundle, licences } from "@linkboy/tabletop/bundle";

const here = (path) => new URL(path, import.meta.url);

const out = process.argv[2] ?? "dist";
const { version, description } = JSON.parse(await readFile(here("package.json"), "utf8"));
const header = `// ==UserScript==
// @name        Linkboy
// @namespace   linkboy
// @version     ${version}
// @description ${description}
// @license     MIT
// @match       https://app.roll20.net/editor
// @match       https://app.roll20.net/editor/
// @match       https://app.roll20.net/editor/?*
// @grant       GM_getValue
// @grant       GM_setValue
// @grant       unsafeWindow
// @noframes
// ==/UserScript==`;

const bridge = await bundle(here("src/bridge/main.ts"), {
  format: "iife",
  banner: { js: header },
  footer: { js: `/*\n${await licences()}*/` },
});
const mod = await bundle(here("src/mod/main.ts"), {
  format: "iife",
  target: "es2017",
  banner: { js: `// Linkboy ${version}: the optional Mod. MIT licence.` },
});
await mkdir(out, { recursive: true });
await writeFile(join(out, "linkboy.user.js"), bridge);
await writeFile(join(out, "linkboy-mod.js"), mod);
