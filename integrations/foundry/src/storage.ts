/** What the module keeps, and where. Every player's browser can read all but the client settings. */

import type { Link } from "@linkboy/tabletop";

export const ID = "linkboy";

/** The game that this world plays. */
export interface Table {
  url: string;
  id: string;
  partyId: string;
  /** Character ids, by actor id. */
  cast: Record<string, string>;
}

/** How far the world has followed the game. */
export type Progress = {
  version: number;
  seconds: number;
};

export interface Invitation {
  gameId: string;
  publicKey: string;
  characterIds: string[];
  tokenId: string;
  sealedToken: string;
}

export interface RefereesLink extends Link {
  apiKey?: string;
  /** The last version whose secrets this browser has shown. */
  seen: number;
}

export interface Lamp {
  bright: number;
  dim: number;
  color: string | null;
  animation: { type: string | null };
}

declare global {
  interface SettingConfig {
    "linkboy.table": { current?: Table };
    "linkboy.progress": Progress;
    "linkboy.invitations": Record<string, Invitation>;
    "linkboy.links": Record<string, RefereesLink>;
    "linkboy.secretKey": string;
    "linkboy.lights": boolean;
    "linkboy.doors": boolean;
    "linkboy.pause": boolean;
    "linkboy.worldTime": boolean;
  }

  interface FlagConfig {
    User: { linkboy: { publicKey?: string; seat?: string } };
    Token: { linkboy: { lit?: string; lightIds?: string[]; own?: Lamp | null } };
    AmbientLight: { linkboy: { lit?: string; lightId?: string } };
    Wall: { linkboy: { exitId?: string; open?: boolean } };
  }
}

const SWITCHES = {
  lights: ["Light tokens", "A token shines while its character carries a burning light."],
  doors: ["Work doors", "A character's click on a door offers to listen, force or spike it."],
  pause: ["Share the pause", "Foundry and a real-time game pause and resume together."],
  worldTime: ["Share world time", "Turn this off if a calendar module runs its own clock."],
} as const;

export function registerSettings(onChange: () => void): void {
  const hidden = { config: false, type: Object, default: {} } as const;
  game.settings.register(ID, "table", { ...hidden, scope: "world", onChange });
  game.settings.register(ID, "invitations", { ...hidden, scope: "world", onChange });
  game.settings.register(ID, "progress", {
    ...hidden,
    scope: "world",
    default: { version: 0, seconds: 0 },
  });
  game.settings.register(ID, "links", { ...hidden, scope: "client" });
  game.settings.register(ID, "secretKey", {
    ...hidden,
    scope: "client",
    type: String,
    default: "",
  });
  for (const key of Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]) {
    const [name, hint] = SWITCHES[key];
    const shown = { name, hint, config: true, type: Boolean, default: true, onChange };
    game.settings.register(ID, key, { ...shown, scope: "world" });
  }
}

export function currentTable(): Table | undefined {
  return game.settings.get(ID, "table").current;
}

export async function saveProgress(table: Table, changes: Partial<Progress>): Promise<void> {
  if (currentTable()?.id !== table.id) return;
  await game.settings.set(ID, "progress", { ...game.settings.get(ID, "progress"), ...changes });
}

/** It has its own address, so that no change to the world can send the token elsewhere. */
export function storedLink(gameId: string): RefereesLink | undefined {
  return game.settings.get(ID, "links")[gameId];
}

export async function storeLink(link: RefereesLink): Promise<void> {
  await game.settings.set(ID, "links", { ...game.settings.get(ID, "links"), [link.id]: link });
}
