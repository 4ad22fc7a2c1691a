import { ServerClock } from "./clock.js";
import { Refusal, Unreachable } from "./errors.js";
import { type Client, createClient } from "./generated/client/index.js";
import type { Problem, SessionView } from "./generated/types.gen.js";
import { abortion, backoffMs, mayPass, newKey, secretKey, sleep, within } from "./retry.js";

const LONGEST_WAIT_MS = 10_000;

export interface LinkboyOptions {
  /** Needed to create, import and convert, unless the service is local or open. */
  apiKey?: string;
  /** Stands in for the global `fetch`. It is given one `Request`. */
  fetch?: (request: Request) => Promise<Response>;
  /** Further tries after the first. By default, 5. */
  retries?: number;
  /** For each try. By default, 15,000. */
  timeoutMs?: number;
}

export interface CallOptions {
  /** By default, a new one for each call. */
  idempotencyKey?: string;
  signal?: AbortSignal;
  timeoutMs?: number;
}

/** What a generated function needs, besides its own path, query and body. */
export interface Attempt {
  client: Client;
  headers: Record<string, string>;
  signal: AbortSignal;
}

interface Reply<T> {
  data?: T;
  error?: unknown;
  response?: Response;
}

export type Send<T> = (attempt: Attempt) => Promise<Reply<T>>;

/** Sends the generated functions' requests, with a credential, a key, a time limit and retries. */
export class Transport {
  readonly clock = new ServerClock();
  readonly client: Client;

  constructor(
    url: string,
    readonly options: LinkboyOptions,
  ) {
    const send = options.fetch ?? ((request) => fetch(request));
    this.client = createClient({ baseUrl: url.replace(/\/+$/, ""), fetch: send as typeof fetch });
  }

  async call<T>(
    credential: string | undefined,
    send: Send<T>,
    options: CallOptions = {},
    retries = this.options.retries ?? 5,
  ): Promise<T> {
    const { idempotencyKey = newKey(), signal } = options;
    const timeoutMs = options.timeoutMs ?? this.options.timeoutMs ?? 15_000;
    const headers = { ...bearer(credential), "Idempotency-Key": idempotencyKey };
    let inDoubt = false;
    for (let failures = 0; ; failures++) {
      try {
        const attempt = (signal: AbortSignal) => send({ client: this.client, headers, signal });
        return this.observe(unwrap(await within(timeoutMs, signal, attempt)));
      } catch (error) {
        if (signal?.aborted) throw abortion(signal);
        if (!mayPass(error)) throw error;
        // A 429 changed nothing, but says nothing of an earlier try whose answer was lost.
        inDoubt ||= !(error instanceof Refusal && error.status === 429);
        const wait = backoffMs(failures, error);
        if (failures >= retries || wait > LONGEST_WAIT_MS) {
          throw inDoubt ? new Unreachable(error, idempotencyKey || undefined) : error;
        }
        await sleep(wait, signal);
      }
    }
  }

  /** Whoever repeats a creation gets its tokens. With no secret key, it is sent once, with none. */
  create<T>(
    credential: string | undefined,
    send: Send<T>,
    options: CallOptions = {},
  ): Promise<T> {
    const { idempotencyKey = secretKey() ?? "" } = options;
    return this.call(credential, send, { ...options, idempotencyKey }, idempotencyKey ? undefined : 0);
  }

  private observe<T>(result: T): T {
    const { serverTime, session } = result as { serverTime?: string; session?: SessionView };
    if (serverTime) this.clock.observe(serverTime, true);
    if (session) this.clock.observe(session.serverTime, false);
    return result;
  }
}

export function bearer(credential: string | undefined): Record<string, string> {
  return credential ? { Authorization: `Bearer ${credential}` } : {};
}

export function unwrap<T>({ data, error, response }: Reply<T>): T {
  if (!response) throw error;
  const type = response.headers.get("content-type") ?? "";
  if (type.startsWith("application/problem+json")) throw new Refusal(error as Problem);
  // A login page or a mistaken URL answers 200 too.
  if (response.ok && !type.startsWith("text/html")) return data as T;
  throw new Error(`HTTP ${response.status} came from something that is not Linkboy.`);
}
