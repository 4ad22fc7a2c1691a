import type { Game } from "./game.js";
import type { SessionView } from "./generated/types.gen.js";
import { sleep } from "./retry.js";
import type { Follower, Update } from "./update.js";
import { equal, renewed, renewedMap } from "./views.js";

/** The updates that a stream would give, for a `fetch` that cannot stream. */
export async function* polled(
  game: Game,
  kept: Follower,
  ms: number,
  signal: AbortSignal,
): AsyncGenerator<Update> {
  let last: SessionView | undefined;
  for (;;) {
    const session = await game.getSession({}, { signal });
    const { version } = session;
    // A running clock changes the session, and perhaps the actions, with no new version.
    if (!last || !equal({ ...last, serverTime: session.serverTime }, session)) {
      const [map, actions] = await Promise.all([
        kept.views.includes("map") && version !== last?.version
          ? game.getMap({}, { signal }).then((fresh) => renewedMap(kept.map, fresh))
          : undefined,
        kept.views.includes("actions")
          ? game.getActions({}, { signal }).then((fresh) => renewed(kept.actions, fresh))
          : undefined,
      ]);
      const views = { session, map, actions };
      const behind = () => kept.cursor !== undefined && kept.cursor < version;
      if (!last || !behind()) yield { ...views, entries: [] };
      while (behind()) {
        const page = await game.getLog({ after: kept.cursor }, { signal });
        // An entry newer than the session waits for the next round, so that a session follows it.
        const entries = page.entries.filter((entry) => entry.version <= version);
        yield { ...views, entries, cursor: page.next ?? version };
      }
    }
    last = session;
    await sleep(ms, signal);
  }
}
