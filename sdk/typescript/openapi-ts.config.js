import { defineConfig } from "@hey-api/openapi-ts";

export default defineConfig({
  input: "../../openapi/openapi.json",
  output: {
    path: `${process.env.SDK_OUTPUT ?? ".."}/typescript/src/generated`,
    importFileExtension: ".js",
    entryFile: false,
  },
  parser: {
    patch: {
      // Every failure is the same `Problem`. Listing it under each status would double the types.
      operations(_method, _path, { responses }) {
        for (const status in responses) if (status >= 400) delete responses[status];
      },
    },
  },
  plugins: [
    "@hey-api/typescript",
    "@hey-api/client-fetch",
    { name: "@hey-api/sdk", client: false },
  ],
});
