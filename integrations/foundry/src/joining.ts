/** A GM ties the world to a game, or unties it. */

import { type CreateSessionInput, Linkboy, type SessionView } from "@linkboy/sdk";
import { type Link, openGame, refereesLink, serviceUrl } from "@linkboy/tabletop";

import { reconnect, requireConnection } from "./connection.js";
import { showLights } from "./lights.js";
import { currentTable, ID, storedLink, storeLink, type Table } from "./storage.js";
import { inform } from "./text.js";

export interface Joining {
  /** Those who become the party. By default, whoever already is. */
  actorIds?: string[];
  /** For starting games and converting tables. It stays in this browser. */
  apiKey?: string;
}

export async function joinGame(text: string, joining: Joining = {}): Promise<void> {
  const { link, session } = await refereesLink(text);
  await adopt(link, session, joining);
}

export async function startGame(
  address: string,
  setup: CreateSessionInput,
  joining: Joining = {},
): Promise<void> {
  const url = serviceUrl(address);
  const service = new Linkboy(url, { apiKey: joining.apiKey });
  const { session, tokens } = await service.createSession({ name: game.world.title, ...setup });
  await adopt({ url, id: session.id, token: tokens.referee }, session, joining);
}

export async function chooseParty(joining: Joining): Promise<void> {
  const { link, api } = requireConnection();
  await adopt(link, await api.getSession(), joining);
}

export async function leaveGame(): Promise<void> {
  await game.settings.set(ID, "table", {});
  await showLights({}, []);
}

async function adopt(link: Link, session: SessionView, joining: Joining): Promise<void> {
  if (!game.user.isGM) throw new Error("Only a GM can choose the world's game.");
  const apiKey = joining.apiKey || storedLink(link.id)?.apiKey;
  await storeLink({ ...link, apiKey, seen: session.version });
  const known = currentTable()?.id === link.id ? currentTable() : undefined;
  const partyId = known?.partyId ?? session.parties[0]?.id ?? "";
  const table = known ?? { url: link.url, id: link.id, partyId, cast: {} };
  const cast = joining.actorIds ? await enlist(link, session, table, joining.actorIds) : table.cast;
  if (!known) {
    // The old game's scribe must stop before the new game's progress is written.
    await game.settings.set(ID, "table", {});
    const seconds = Math.floor(session.clock.elapsedSeconds);
    await game.settings.set(ID, "progress", { version: session.version, seconds });
  }
  // One GM may reach the service by an address that is of no use to the players.
  const url = isLoopback(link.url) ? table.url : link.url;
  if (isLoopback(url)) inform(`Only players on this computer can reach ${url}.`);
  await game.settings.set(ID, "table", { current: { ...table, url, cast } });
  reconnect();
}

function isLoopback(url: string): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname);
}

/** Each actor is the character that it was, or the one with its name, or else a new one. */
async function enlist(
  link: Link,
  session: SessionView,
  { partyId, cast: before }: Table,
  actorIds: string[],
): Promise<Table["cast"]> {
  const plain = (name: string) => name.trim().toLowerCase();
  const cast: Table["cast"] = {};
  for (const actor of game.actors.filter((it) => actorIds.includes(it.id))) {
    const taken = [...Object.values(cast), ...actorIds.map((id) => before[id])];
    const party = session.characters.filter((it) => it.partyId === partyId);
    const character =
      session.characters.find((it) => it.id === (before[actor.id] ?? actor.id)) ??
      party.find((it) => plain(it.name) === plain(actor.name) && !taken.includes(it.id));
    if (!character) {
      await openGame(link).addCharacter({ character: { id: actor.id, name: actor.name, partyId } });
    }
    cast[actor.id] = character?.id ?? actor.id;
  }
  return cast;
}
