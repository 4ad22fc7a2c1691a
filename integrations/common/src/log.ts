import type { Game, GameEvent, LogEntry } from "@linkboy/sdk";

/** A table that comes back to a game played elsewhere is told this much of it, at most. */
const BACKLOG_VERSIONS = 200;

/** Whether shared chat may carry it. What a rival party hears is as secret as a hidden roll. */
export function isPublic(event: GameEvent, partyId: string): boolean {
  return event.audience === "everyone" || (event.audience === "party" && event.partyId === partyId);
}

/** The entries after `told`, up to `version`. */
export async function* untold(game: Game, told: number, version: number): AsyncGenerator<LogEntry> {
  let after: number | null = Math.max(told, version - BACKLOG_VERSIONS);
  while (after !== null && after < version) {
    const page = await game.getLog({ after });
    yield* page.entries.filter((entry) => entry.version <= version);
    after = page.next;
  }
}
