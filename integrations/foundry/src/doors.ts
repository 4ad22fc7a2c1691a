import { type Game, type GameEvent, Refusal, type SessionView } from "@linkboy/sdk";

import { digest } from "./sealing.js";
import { ID, type Table } from "./storage.js";

type Wall = WallDocument.Implementation;

/** How the service knows a wall: as the exit that its flag names, or by a label. */
export function doorOf(wall: Wall): { exitId: string } | { door: string } {
  const exitId = wall.getFlag(ID, "exitId");
  return exitId ? { exitId } : { door: `#${digest(wall.uuid, 8)}` };
}

export function isWallLabel(label: string): boolean {
  return /^#[0-9a-f]{8}$/.test(label);
}

export function mayMoveDoors(event: GameEvent): boolean {
  return "exitId" in event || ["step.undone", "step.redone", "clock.paused"].includes(event.type);
}

/** It writes only when the game's door has moved, so what a GM does by hand stands until then. */
export async function swingDoors(api: Game, table: Table): Promise<void> {
  const { doors, exits } = await api.getMap();
  const ours = doors.filter((it) => it.partyId === table.partyId);
  const openLabels = new Set(ours.filter((it) => it.door.open).map((it) => it.label));
  const openExits = new Set(exits.filter((it) => it.door?.open).map((it) => it.id));
  for (const scene of game.scenes) {
    for (const wall of scene.walls.filter((it) => Boolean(it.door))) {
      const door = doorOf(wall);
      const open = "exitId" in door ? openExits.has(door.exitId) : openLabels.has(door.door);
      if (open === (wall.getFlag(ID, "open") ?? false)) continue;
      await swing(wall, open);
      await wall.setFlag(ID, "open", open);
    }
  }
}

let swinging: Wall | undefined;

async function swing(wall: Wall, open: boolean): Promise<void> {
  const { OPEN, CLOSED } = CONST.WALL_DOOR_STATES;
  if (open === (wall.ds === OPEN)) return;
  swinging = wall;
  try {
    await wall.update({ ds: open ? OPEN : CLOSED });
  } finally {
    swinging = undefined;
  }
}

/** Whether a change to a wall is someone's try at opening or shutting it. */
export function isTry(wall: Wall, state: unknown): boolean {
  const { OPEN, CLOSED } = CONST.WALL_DOOR_STATES;
  const swings = (wall.ds === CLOSED && state === OPEN) || (wall.ds === OPEN && state === CLOSED);
  return swings && wall !== swinging && game.settings.get(ID, "doors");
}

/** Those whose tokens are selected. With none, a player means all of theirs who can act, and a GM nobody. */
export function charactersAtHand(table: Table, session: SessionView): string[] {
  const selected = (canvas.tokens?.controlled ?? []).map((it) => it.document.actorId ?? "");
  const played = session.you.characterIds;
  const chosen = played.filter((id) => selected.some((actorId) => table.cast[actorId] === id));
  if (chosen.length || game.user.isGM) return chosen;
  const able = session.groups.flatMap((it) => (it.outside ? [] : it.characterIds));
  const ready = played.filter((id) => able.includes(id));
  // If none of them can act, the refusal says why.
  return ready.length ? ready : played;
}

const AT_SHUT_DOOR = {
  listen: "Listen",
  openDoor: "Open",
  forceDoor: "Force",
  spikeDoor: "Spike shut",
  removeSpike: "Pull the spike",
};
const AT_OPEN_DOOR = { shutDoor: "Shut", spikeDoor: "Spike open", removeSpike: "Pull the spike" };

export async function offerDoor(api: Game, wall: Wall, characterIds: string[]): Promise<void> {
  const open = wall.ds === CONST.WALL_DOOR_STATES.OPEN;
  const offers = Object.entries(open ? AT_OPEN_DOOR : AT_SHUT_DOOR);
  const choice: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: "At the door" },
    content: "<p>What do you do?</p>",
    buttons: offers.map(([action, label]) => ({ action, label })),
    rejectClose: false,
  });
  const all = { ...doorOf(wall), characterIds };
  const first = { ...doorOf(wall), characterId: characterIds[0] ?? "" };
  try {
    if (choice === "listen" || choice === "forceDoor") await api[choice](all);
    if (choice === "openDoor" || choice === "shutDoor") await api[choice](first);
    if (choice === "spikeDoor") await api.spikeDoor({ ...first, position: open ? "open" : "shut" });
    if (choice === "removeSpike") await api.removeSpike(first);
  } catch (error) {
    // A GM moved the wall by hand, and the game already has the door as they want it.
    const settled = choice === "shutDoor" ? "doorShut" : "doorOpen";
    if (!(error instanceof Refusal && error.code === settled)) throw error;
    await swing(wall, !open);
  }
}
