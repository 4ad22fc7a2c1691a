// Lists the members of each GraphQL union and interface, which a cache needs to match fragments.
import { readFileSync, writeFileSync } from "node:fs";

const schema = readFileSync("../../schema/schema.graphql", "utf8");
const possibleTypes = {};
for (const [, union, members] of schema.matchAll(/^union (\w+) = (.+)$/gm)) {
  possibleTypes[union] = members.split(" | ");
}
for (const [, type, parent] of schema.matchAll(/^type (\w+) implements (\w+) \{$/gm)) {
  (possibleTypes[parent] ??= []).push(type);
}

writeFileSync(
  `${process.env.SDK_OUTPUT ?? ".."}/typescript/src/generated/possible-types.gen.ts`,
  `// Generated from schema/schema.graphql by scripts/generate-sdks. Do not edit.

export const possibleTypes: Record<string, string[]> = ${JSON.stringify(possibleTypes, null, 2)};
`,
);
