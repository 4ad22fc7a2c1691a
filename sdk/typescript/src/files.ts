import type { Attempt, CallOptions } from "./transport.js";

/** A file, its bytes or its text; or several files of one dungeon. */
export type Files = string | Uint8Array | Blob | Blob[];

/** The service may spend a minute on a large map, after it has arrived. */
const UPLOAD_TIMEOUT_MS = 120_000;
const EXTENSION = /\.[A-Za-z][A-Za-z0-9]{0,7}$/;
const SIGNS_OF_CONTENTS = [
  /^\W*\{|^[a-z]+:\s/, // JSON or YAML
  /^data:|^!import-table/, // a data URL, or Roll20's export
  /^\d\S*\s|^\||\t/, // a table's row
  /^[#<]|\d[.:]\s/, // markup, or a numbered room
];

export function patiently(options?: CallOptions): CallOptions {
  return { timeoutMs: UPLOAD_TIMEOUT_MS, ...options };
}

/** Gives what puts the files in a request. Several go as a form, whose type `fetch` must set. */
export function attaching(files: Files) {
  for (const file of [files].flat()) {
    if (typeof file === "string" && isLikeAName(file)) {
      throw new TypeError(
        `A string is a file's contents, and "${file.slice(0, 200)}" looks like its name. ` +
          "Read the file, and give its bytes or a Blob.",
      );
    }
  }
  return (attempt: Attempt) => {
    if (!Array.isArray(files)) return { ...attempt, body: files as string };
    const form = new FormData();
    for (const file of files) form.append("files", file);
    const headers = { ...attempt.headers, "Content-Type": null };
    return { ...attempt, headers, body: form as unknown as string };
  };
}

/** The service would take any one line for a table of one row. */
function isLikeAName(text: string): boolean {
  const line = text.trim();
  if (!line || /[\n\r]/.test(line)) return false;
  return EXTENSION.test(line) || !SIGNS_OF_CONTENTS.some((sign) => sign.test(line));
}
