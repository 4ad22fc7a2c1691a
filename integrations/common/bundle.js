import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** One file of JavaScript. It takes the SDK's source, so that nothing need be built first. */
export async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(entry)],
    absWorkingDir: here("../.."),
    alias: { "@linkboy/sdk": here("../../sdk/typescript/src/index.ts") },
    bundle: true,
    target: "es2022",
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

/** Ours, and that of the library inside the SDK, which asks to travel with each copy. */
export async function licences() {
  const parser = new URL("LICENSE", import.meta.resolve("eventsource-parser/package.json"));
  const [ours, theirs] = await Promise.all(
    [here("../../LICENSE"), parser].map((path) => readFile(path, "utf8")),
  );
  return `${ours}\nThis includes eventsource-parser:\n\n${theirs}`;
}
