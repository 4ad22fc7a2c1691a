import type { Game, GameEvent, Live, LiveStatus, LogEntry, SessionView } from "@linkboy/sdk";
import { type Link, openGame } from "@linkboy/tabletop";

import { showSecrets } from "./chat.js";
import { invitedLink } from "./invitations.js";
import { Scribe } from "./scribe.js";
import { currentTable, storedLink, storeLink, type Table } from "./storage.js";
import { inform, warn } from "./text.js";

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- how hooks are declared
  namespace Hooks {
    interface HookConfig {
      "linkboy.event": (event: GameEvent) => void;
      "linkboy.session": (session: SessionView) => void;
    }
  }
}

/** This browser's line to the game, as the referee or as one player. */
export class Connection {
  readonly api: Game;
  readonly live: Live;
  readonly scribe: Scribe | undefined;
  private lost = false;

  constructor(
    private readonly table: Table,
    readonly link: Link & { seen?: number },
  ) {
    this.api = openGame(link);
    this.scribe = game.user.isGM ? new Scribe(this.api) : undefined;
    this.scribe?.claimSeat().catch(warn);
    this.live = this.api.live({
      views: [],
      after: link.seen,
      onEntry: (entry) => this.hear(entry),
      onSession: (session) => {
        this.scribe?.wake();
        Hooks.callAll("linkboy.session", session);
      },
      onStatus: (status) => this.announce(status),
      // A player's token is revoked whenever a new one is on its way.
      onError: game.user.isGM ? warn : console.warn,
    });
  }

  close(): void {
    this.live.close();
    this.scribe?.close();
  }

  private async hear(entry: LogEntry): Promise<void> {
    for (const event of entry.events) Hooks.callAll("linkboy.event", event);
    const link = storedLink(this.link.id);
    if (!this.scribe || !link) return;
    this.scribe.heard(entry);
    await showSecrets(this.table, entry);
    await storeLink({ ...link, seen: entry.version });
  }

  private announce(status: LiveStatus): void {
    if (status === "reconnecting") warn(`No connection to ${this.link.url}. Trying again.`);
    if (status === "live" && this.lost) inform("Connected again.");
    this.lost = status === "reconnecting";
  }
}

let open: Connection | undefined;

export function connection(): Connection | undefined {
  return open;
}

export function requireConnection(): Connection {
  if (open) return open;
  const missing = game.user.isGM ? "Paste the referee's link in Linkboy's settings." : "Ask a GM.";
  throw new Error(`This browser has not joined a game. ${missing}`);
}

/** Follows whichever game the world now plays, if this browser has a way in. */
export function reconnect(): void {
  const table = currentTable();
  const link = table && (game.user.isGM ? storedLink(table.id) : invitedLink(table));
  if (link?.token === open?.link.token && link?.url === open?.link.url) return open?.scribe?.wake();
  open?.close();
  open = link && new Connection(table, link);
}
