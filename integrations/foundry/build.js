// Writes linkboy.zip and its module.json to the directory given, or to dist.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { bundle, licences } from "@linkboy/tabletop/bundle";
import { strToU8, zipSync } from "fflate";

const here = (path) => new URL(path, import.meta.url);
const read = (path) => readFile(here(path), "utf8");

const out = process.argv[2] ?? "dist";
const { version, description } = JSON.parse(await read("package.json"));
const manifest = { ...JSON.parse(await read("static/module.json")), version, description };
// Foundry installs and updates a module by these two addresses.
const published = process.env.LINKBOY_MODULE_URL?.replace(/\/+$/, "");
if (published) {
  manifest.manifest = `${published}/module.json`;
  manifest.download = `${published}/linkboy.zip`;
}

const files = {
  "module.json": JSON.stringify(manifest, null, 2),
  "linkboy.js": await bundle(here("src/main.ts"), { format: "esm" }),
  "linkboy.css": await read("static/linkboy.css"),
  LICENSE: await licences(),
};
const encoded = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
await mkdir(out, { recursive: true });
await writeFile(join(out, "linkboy.zip"), zipSync(Object.fromEntries(encoded)));
await writeFile(join(out, "module.json"), files["module.json"]);
