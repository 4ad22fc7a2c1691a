import { createParser, type EventSourceMessage } from "eventsource-parser";

import { Refusal } from "./errors.js";
import type { Game } from "./game.js";
import type { LogEntry, Problem, SessionView, StreamData } from "./generated/types.gen.js";
import { backoffMs, mayPass, sleep, within } from "./retry.js";
import { bearer, type Transport, unwrap } from "./transport.js";

const STREAM: StreamData["url"] = "/v1/sessions/{id}/stream";

export type LiveStatus = "connecting" | "live" | "reconnecting" | "closed";

export interface LiveOptions {
  /** A stored `cursor`, or 0 for the whole log. By default, begin from now. */
  after?: number;
  /** The view: at each connection, and after each run of entries. */
  onSession?: (session: SessionView) => unknown;
  /** Each log entry, in order and once. The next waits for a promise that this returns. */
  onEntry?: (entry: LogEntry) => unknown;
  onStatus?: (status: LiveStatus) => unknown;
  /** What a handler threw, or the refusal that closed the session. By default, it is logged. */
  onError?: (error: unknown) => void;
  /** Reconnect after this much silence. By default 25,000: two missed heartbeats. */
  stallMs?: number;
  /** Ask this often instead of streaming, for a `fetch` that cannot stream. */
  pollMs?: number;
}

/** A session that keeps itself up to date. */
export class Live {
  session: SessionView | undefined;
  /** The version that has been delivered. Store it, and give it as `after` next time. */
  cursor: number | undefined;
  status: LiveStatus = "connecting";
  /** Settles at the end, with the refusal that caused it, if any. It never rejects. */
  readonly closed: Promise<Refusal | undefined>;

  private readonly closer = new AbortController();
  private failures = 0;

  constructor(
    private readonly transport: Transport,
    private readonly game: Game,
    private readonly token: string,
    private readonly options: LiveOptions,
  ) {
    this.cursor = options.after;
    this.closed = this.follow();
  }

  close(): void {
    this.closer.abort();
  }

  private async follow(): Promise<Refusal | undefined> {
    const { signal } = this.closer;
    // React Native's own fetch has no `body` to stream from.
    const streams = this.transport.options.fetch || "body" in Response.prototype;
    const pollMs = this.options.pollMs ?? (streams ? undefined : 2000);
    let refusal: Refusal | undefined;
    while (!signal.aborted) {
      const error = await (pollMs ? this.poll(pollMs) : this.stream()).catch((e: unknown) => e);
      if (signal.aborted) break;
      if (error instanceof Refusal && !mayPass(error)) {
        this.report((refusal = error));
        break;
      }
      await this.become("reconnecting");
      await sleep(backoffMs(this.failures++, error), signal);
    }
    await this.become("closed");
    return refusal;
  }

  private async stream(): Promise<void> {
    const watch = <T>(work: (signal: AbortSignal) => Promise<T>) =>
      within(this.options.stallMs ?? 25_000, this.closer.signal, work);
    const reply = await watch((signal) =>
      this.transport.client.get<{ 200: ReadableStream<Uint8Array> }>({
        url: STREAM,
        path: { id: this.game.id },
        query: { after: this.cursor },
        headers: bearer(this.token),
        parseAs: "stream",
        // Chromium makes a second request for one URL wait on the first, if it may be cached.
        cache: "no-store",
        signal,
      }),
    );
    const reader = unwrap(reply).getReader();
    const decoder = new TextDecoder();
    const messages: EventSourceMessage[] = [];
    const parser = createParser({ onEvent: (message) => messages.push(message) });
    try {
      for (let opening = true; ;) {
        const { done, value } = await watch(() => reader.read());
        if (done) return;
        parser.feed(decoder.decode(value, { stream: true }));
        for (const message of messages.splice(0)) {
          await this.receive(message, opening);
          opening = false;
        }
      }
    } finally {
      reader.cancel().catch(() => undefined);
    }
  }

  private async receive({ event, data, id }: EventSourceMessage, opening: boolean): Promise<void> {
    if (event === "problem") throw new Refusal(JSON.parse(data) as Problem);
    if (event === "entry") await this.deliver(JSON.parse(data) as LogEntry);
    if (event === "session") {
      const session = JSON.parse(data) as SessionView;
      this.transport.clock.observe(session.serverTime, opening);
      if (id) this.cursor = Number(id);
      await this.show(session);
    }
  }

  private async poll(ms: number): Promise<void> {
    const { signal } = this.closer;
    for (;;) {
      const session = await this.game.getSession({}, { signal });
      if (this.status !== "live") await this.show(session);
      let after = this.cursor !== undefined && this.cursor < session.version ? this.cursor : null;
      while (after !== null) {
        const page = await this.game.getLog({ after }, { signal });
        // An entry newer than the view waits for the next round, so that a view follows it.
        for (const entry of page.entries) {
          if (entry.version <= session.version) await this.deliver(entry);
        }
        after = page.next;
      }
      if (!signal.aborted) this.cursor = session.version;
      if (session.version !== this.session?.version) await this.show(session);
      await sleep(ms, signal);
    }
  }

  private async deliver(entry: LogEntry): Promise<void> {
    if (this.closer.signal.aborted) return;
    this.cursor = entry.version;
    await this.tell(this.options.onEntry, entry);
  }

  private async show(session: SessionView): Promise<void> {
    if (this.closer.signal.aborted) return;
    // A cursor beyond the game's version points at entries that a failover lost.
    this.cursor = Math.min(this.cursor ?? Infinity, session.version);
    this.session = session;
    this.failures = 0;
    await this.become("live");
    await this.tell(this.options.onSession, session);
  }

  private async become(status: LiveStatus): Promise<void> {
    if (status !== this.status) await this.tell(this.options.onStatus, (this.status = status));
  }

  /** A fault in one handler must not cost the table its connection. */
  private async tell<T>(handler: ((value: T) => unknown) | undefined, value: T): Promise<void> {
    try {
      await handler?.(value);
    } catch (error) {
      this.report(error);
    }
  }

  private report(error: unknown): void {
    (this.options.onError ?? console.error)(error);
  }
}
