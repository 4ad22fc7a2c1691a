import type { Game, SessionView } from "@linkboy/sdk";

import { connection, requireConnection } from "./connection.js";
import { doorOf } from "./doors.js";
import { chooseParty, joinGame, leaveGame, startGame } from "./joining.js";
import { openPanel } from "./panel.js";
import { currentTable } from "./storage.js";
import { useTable } from "./tables.js";

/** For macros, as `game.modules.get("linkboy").api`. */
export const api = {
  /** Every procedure and every read, with this user's authority. */
  get game(): Game {
    return requireConnection().api;
  },
  get session(): SessionView | undefined {
    return connection()?.live.session;
  },
  /** Whether this is the one browser that writes to the world. */
  get isScribe(): boolean {
    return connection()?.scribe?.acting ?? false;
  },
  characterIdOf: (actor: { id: string }): string | undefined => currentTable()?.cast[actor.id],
  doorOf,
  openPanel,
  useTable,
  joinGame,
  startGame,
  chooseParty,
  leaveGame,
};
