import type { Game, LightView, SessionView } from "@linkboy/sdk";
import { FLAME_COLOR, type Glow, glowOf, inUnits } from "@linkboy/tabletop";

import { ID, type Lamp, type Table } from "./storage.js";

export async function lightScenes(api: Game, table: Table, session: SessionView): Promise<void> {
  const lights = game.settings.get(ID, "lights") ? await partysLights(api, table, session) : [];
  await showLights(table.cast, lights);
}

/** The referee knows that a torch is low even where the players must not. */
async function partysLights(api: Game, table: Table, session: SessionView): Promise<LightView[]> {
  const lights = session.lights.filter((it) => it.partyId === table.partyId);
  const low = lights.some((it) => it.band === "low");
  const hidden = low && (await api.getRules()).light.shown === "hidden";
  return hidden ? lights.map((it) => ({ ...it, band: null })) : lights;
}

export async function showLights(cast: Table["cast"], lights: LightView[]): Promise<void> {
  const dropped = lights.filter((it) => !it.holderId && it.state !== "spent");
  for (const scene of game.scenes) {
    // First, while the tokens still say who carried what.
    await lightFloor(scene, dropped);
    for (const token of scene.tokens) {
      const characterId = cast[token.actorId ?? ""];
      const held = lights.filter((it) => it.holderId === characterId && it.state === "burning");
      await lightToken(scene, token, held);
    }
  }
}

function flame(scene: Scene.Implementation, glow: Glow | null): Lamp {
  return {
    bright: inUnits(glow?.brightFeet ?? 0, scene.grid.units),
    dim: inUnits(glow?.dimFeet ?? 0, scene.grid.units),
    color: FLAME_COLOR,
    animation: { type: "torch" },
  };
}

/** It writes only when the game's light changes, and gives the token its own light back after. */
async function lightToken(
  scene: Scene.Implementation,
  token: TokenDocument.Implementation,
  held: LightView[],
): Promise<void> {
  const [glow, lightIds] = [glowOf(held), held.map((it) => it.id)];
  const lit = glow ? JSON.stringify([glow, lightIds]) : "";
  if (lit === (token.getFlag(ID, "lit") ?? "")) return;
  const { bright, dim, color, animation } = token.toObject().light;
  const own = token.getFlag(ID, "own") ?? { bright, dim, color, animation };
  await token.update({
    light: glow ? flame(scene, glow) : own,
    flags: { [ID]: { lit, lightIds, own: glow ? own : null } },
  });
}

/** A dropped light stays where its bearer stood. */
async function lightFloor(scene: Scene.Implementation, dropped: LightView[]): Promise<void> {
  const placed = scene.lights.filter((it) => Boolean(it.getFlag(ID, "lightId")));
  for (const source of placed) {
    if (!dropped.some((it) => it.id === source.getFlag(ID, "lightId"))) await source.delete();
  }
  for (const light of dropped) {
    const config = flame(scene, glowOf([light]));
    const flags = { [ID]: { lightId: light.id, lit: JSON.stringify(config) } };
    const source = placed.find((it) => it.getFlag(ID, "lightId") === light.id);
    const bearer = scene.tokens.find((it) =>
      Boolean(it.getFlag(ID, "lightIds")?.includes(light.id)),
    );
    if (source) {
      if (source.getFlag(ID, "lit") !== flags[ID].lit) await source.update({ config, flags });
    } else if (bearer && scene.active) {
      const x = bearer.x + (bearer.width * scene.grid.size) / 2;
      const y = bearer.y + (bearer.height * scene.grid.size) / 2;
      await scene.createEmbeddedDocuments("AmbientLight", [{ x, y, config, flags }]);
    }
  }
}
