import { createParser, type EventSourceMessage } from "eventsource-parser";

import { Refusal } from "./errors.js";
import type * as types from "./generated/types.gen.js";
import { within } from "./retry.js";
import { bearer, type Transport, unwrap } from "./transport.js";
import type { Follower, Update } from "./update.js";
import { changedMap, renewed } from "./views.js";

const STREAM: types.StreamData["url"] = "/v1/sessions/{id}/stream";

interface Line {
  transport: Transport;
  id: string;
  token: string;
  stallMs: number;
  signal: AbortSignal;
}

/** One connection's updates. If it breaks, half an update goes with it, and will come again. */
export async function* streamed(line: Line, kept: Follower): AsyncGenerator<Update> {
  let arrived: Omit<Update, "session"> = { entries: [] };
  let opening = true;
  for await (const { event, data, id } of messages(line, kept)) {
    if (event === "problem") {
      throw new Refusal(JSON.parse(data) as types.Problem);
    } else if (event === "entry") {
      arrived.entries.push(JSON.parse(data) as types.LogEntry);
    } else if (event === "map") {
      arrived.map = changedMap(kept.map, JSON.parse(data) as types.MapChanges);
    } else if (event === "actions") {
      arrived.actions = renewed(kept.actions, JSON.parse(data) as types.ActionsView);
    } else if (event === "session") {
      const session = JSON.parse(data) as types.SessionView;
      line.transport.clock.observe(session.serverTime, opening);
      yield { ...arrived, session, cursor: id ? Number(id) : undefined };
      arrived = { entries: [] };
      opening = false;
    }
  }
}

async function* messages(line: Line, kept: Follower): AsyncGenerator<EventSourceMessage> {
  const watch = <T>(work: (signal: AbortSignal) => Promise<T>) =>
    within(line.stallMs, line.signal, work);
  const reply = await watch((signal) =>
    line.transport.client.get<{ 200: ReadableStream<Uint8Array> }>({
      url: STREAM,
      path: { id: line.id },
      query: { after: kept.cursor, views: kept.views.join() || undefined },
      headers: bearer(line.token),
      parseAs: "stream",
      // Chromium makes a second request for one URL wait on the first, if it may be cached.
      cache: "no-store",
      signal,
    }),
  );
  const reader = unwrap(reply).getReader();
  const decoder = new TextDecoder();
  const parsed: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => parsed.push(message) });
  try {
    for (;;) {
      const { done, value } = await watch(() => reader.read());
      if (done) return;
      parser.feed(decoder.decode(value, { stream: true }));
      yield* parsed.splice(0);
    }
  } finally {
    reader.cancel().catch(() => undefined);
  }
}
