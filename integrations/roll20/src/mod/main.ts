/** The optional Mod: lights tokens, makes macros, and passes `!linkboy` on to the GM's tab. */

import { FLAME_COLOR, inUnits } from "@linkboy/tabletop/lights";

import { asText, type Bearers, COMMAND, MACROS, MAKE_MACROS, SET_LIGHTS } from "../protocol.js";
import type { ChatMessage, Thing } from "./sandbox.js";

interface Memory {
  bearers: Bearers;
  /** By token id: the light that it had before we lit it. */
  ownLights: Record<string, object>;
}

function memory(): Memory {
  return (state.Linkboy ??= { bearers: [], ownLights: {} }) as Memory;
}

function lightToken(token: Thing): void {
  const { bearers, ownLights } = memory();
  const plain = (name: unknown) => String(name).trim().toLowerCase();
  const character = getObj("character", String(token.get("represents")));
  const names = [token, character].map((it) => it && plain(it.get("name")));
  const glow = bearers.find(({ name }) => names.includes(plain(name)));
  const own = ownLights[token.id];
  if (!glow) {
    if (own) token.set(own);
    delete ownLights[token.id];
    return;
  }
  const units = String(getObj("page", String(token.get("pageid")))?.get("scale_units"));
  const light = {
    emits_bright_light: glow.brightFeet > 0,
    bright_light_distance: inUnits(glow.brightFeet, units),
    emits_low_light: true,
    low_light_distance: inUnits(glow.dimFeet, units),
    lightColor: FLAME_COLOR,
  };
  ownLights[token.id] ??= Object.fromEntries(
    Object.keys(light).map((key) => [key, token.get(key)]),
  );
  token.set(light);
}

function makeMacros(playerId: string): void {
  for (const { name, action, shared } of MACROS) {
    if (findObjs({ _type: "macro", name }).length) continue;
    createObj("macro", { _playerid: playerId, name, action, visibleto: shared ? "all" : "" });
  }
}

function hear({ type, content, playerid }: ChatMessage): void {
  if (type !== "api") return;
  // As its sender, so that it has no more authority than their own whisper would.
  if (COMMAND.test(content)) return sendChat(`player|${playerid}`, `/w gm ${asText(content)}`);
  if (!playerIsGM(playerid)) return;
  if (content === MAKE_MACROS) makeMacros(playerid);
  if (content.startsWith(SET_LIGHTS)) {
    memory().bearers = JSON.parse(decodeURIComponent(content.slice(SET_LIGHTS.length))) as Bearers;
    findObjs({ _type: "graphic" }).forEach(lightToken);
  }
}

on("ready", () => {
  on("chat:message", (message) => {
    // An error that escapes stops every Mod in the game.
    try {
      hear(message);
    } catch (error) {
      sendChat("Linkboy", `/w gm ${asText(`The Mod could not do that: ${String(error)}`)}`);
    }
  });
  on("add:graphic", lightToken);
  on("change:graphic:represents", lightToken);
});
