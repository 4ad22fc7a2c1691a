import { Refusal } from "./errors.js";

/** Whether the same request may fare better later. */
export function mayPass(error: unknown): boolean {
  return !(error instanceof Refusal) || error.status === 429 || error.status >= 500;
}

/** As long as the service asks; or else doubling to 5 seconds, with jitter to spread a crowd. */
export function backoffMs(failures: number, error: unknown): number {
  const asked = error instanceof Refusal ? error.problem.retryAfter : null;
  return asked ? asked * 1000 : Math.min(250 * 2 ** failures, 5000) * (0.5 + Math.random() / 2);
}

/** 128 random bits. React Native has no `crypto`, and so no key that is fit to be a secret. */
export function secretKey(): string | undefined {
  // A page on plain HTTP has no `randomUUID`.
  const source = (globalThis as { crypto?: Partial<Crypto> }).crypto;
  const bytes = source?.getRandomValues?.(new Uint8Array(16));
  return bytes && Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** For a call with a token, whose key need only be unique. */
export function newKey(): string {
  const part = () => Math.floor(Math.random() * 2 ** 52).toString(36);
  return secretKey() ?? `${Date.now().toString(36)}-${part()}-${part()}`;
}

/** Ends early if the signal aborts. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", wake);
  });
}

/** Gives up on `work` after `ms` or when `signal` aborts, even if a custom fetch ignores signals. */
export function within<T>(
  ms: number,
  signal: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  if (signal?.aborted) return Promise.reject(abortion(signal));
  const controller = new AbortController();
  return new Promise((resolve, reject) => {
    const tidy = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
    };
    const stop = () => {
      tidy();
      reject(signal?.aborted ? abortion(signal) : new Error(`Nothing came for ${ms} ms.`));
      controller.abort();
    };
    const timer = setTimeout(stop, ms);
    signal?.addEventListener("abort", stop);
    void work(controller.signal).then(resolve, reject).finally(tidy);
  });
}

/** React Native's signals have no `reason`. */
export function abortion(signal: AbortSignal): Error {
  return (signal.reason as Error | undefined) ?? new Error("Aborted.");
}
