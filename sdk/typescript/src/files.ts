import type { Attempt, CallOptions } from "./transport.js";

/** A file, its bytes or its text; or several files of one dungeon. */
export type Files = string | Uint8Array | Blob | Blob[];

/** The service may spend a minute on a large map, after it has arrived. */
const UPLOAD_TIMEOUT_MS = 120_000;
/** One word, or one line that ends in an extension. */
const LIKE_A_NAME = /^([^\s{}]+|.*\.[A-Za-z][A-Za-z0-9]{0,7})$/;

export function patiently(options?: CallOptions): CallOptions {
  return { timeoutMs: UPLOAD_TIMEOUT_MS, ...options };
}

/** Gives what puts the files in a request. Several go as a form, whose type `fetch` must set. */
export function attaching(files: Files) {
  if (typeof files === "string" && LIKE_A_NAME.test(files)) {
    throw new TypeError(
      `A string is a file's contents, and "${files.slice(0, 200)}" looks like its name. ` +
        "Read the file, and give its bytes or a Blob.",
    );
  }
  return (attempt: Attempt) => {
    if (!Array.isArray(files)) return { ...attempt, body: files as string };
    const form = new FormData();
    for (const file of files) form.append("files", file);
    const headers = { ...attempt.headers, "Content-Type": null };
    return { ...attempt, headers, body: form as unknown as string };
  };
}
