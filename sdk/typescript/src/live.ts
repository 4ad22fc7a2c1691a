import { Refusal } from "./errors.js";
import type { Game } from "./game.js";
import type {
  ActionsView,
  LogEntry,
  MapView,
  SessionView,
  StreamedView,
} from "./generated/types.gen.js";
import { polled } from "./polling.js";
import { backoffMs, mayPass, sleep } from "./retry.js";
import { streamed } from "./streaming.js";
import type { Transport } from "./transport.js";
import type { Update } from "./update.js";

export type LiveStatus = "connecting" | "live" | "reconnecting" | "closed";

export interface LiveOptions {
  /** A stored `cursor`, or 0 for the whole log. By default, begin from now. */
  after?: number;
  /** What to keep besides the session. By default, both `map` and `actions`. */
  views?: readonly StreamedView[];
  /** The last call of every update, so the place to draw from. */
  onSession?: (session: SessionView) => unknown;
  /** When the map has changed. Its unchanged areas and exits are the same objects as before. */
  onMap?: (map: MapView) => unknown;
  /** When the actions have changed. */
  onActions?: (actions: ActionsView) => unknown;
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

/** A game that keeps itself up to date. Its three views change together, and only by the stream. */
export class Live {
  readonly views: readonly StreamedView[];
  session: SessionView | undefined;
  map: MapView | undefined;
  actions: ActionsView | undefined;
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
    this.views = options.views ?? ["map", "actions"];
    const lacks = (view: StreamedView) => !this.views.includes(view);
    if ((options.onMap && lacks("map")) || (options.onActions && lacks("actions"))) {
      throw new TypeError("A handler was given for a view that `views` leaves out.");
    }
    this.cursor = options.after;
    this.closed = this.follow();
  }

  close(): void {
    this.closer.abort();
  }

  private async follow(): Promise<Refusal | undefined> {
    const { signal } = this.closer;
    let refusal: Refusal | undefined;
    while (!signal.aborted) {
      const error = await this.connect().catch((e: unknown) => e);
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

  private async connect(): Promise<void> {
    const { transport, game, token } = this;
    const { signal } = this.closer;
    // React Native's own fetch has no `body` to stream from.
    const streams = transport.options.fetch || "body" in Response.prototype;
    const { stallMs = 25_000, pollMs = streams ? undefined : 2000 } = this.options;
    const updates = pollMs
      ? polled(game, this, pollMs, signal)
      : streamed({ transport, id: game.id, token, stallMs, signal }, this);
    for await (const update of updates) {
      if (signal.aborted) return;
      await this.apply(update);
    }
  }

  /** Every view is in place before any handler is called. */
  private async apply(update: Update): Promise<void> {
    const { session, map = this.map, actions = this.actions } = update;
    const newMap = map === this.map ? undefined : map;
    const newActions = actions === this.actions ? undefined : actions;
    this.session = session;
    this.map = map;
    this.actions = actions;
    this.failures = 0;
    await this.become("live");
    for (const entry of update.entries) {
      if (this.closer.signal.aborted) return;
      this.cursor = entry.version;
      await this.tell(this.options.onEntry, entry);
    }
    // A cursor beyond the game's version points at entries that a failover lost.
    this.cursor = Math.min(update.cursor ?? this.cursor ?? Infinity, session.version);
    await this.show(this.options.onMap, newMap);
    await this.show(this.options.onActions, newActions);
    await this.show(this.options.onSession, session);
  }

  private async show<T>(handler: ((view: T) => unknown) | undefined, view?: T): Promise<void> {
    if (view && !this.closer.signal.aborted) await this.tell(handler, view);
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
