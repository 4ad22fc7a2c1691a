/** Foundry's hooks, and where each leads. */

import { api } from "./api.js";
import { connection, reconnect } from "./connection.js";
import { charactersAtHand, isTry, offerDoor } from "./doors.js";
import { askToBeInvited } from "./invitations.js";
import { openPanel } from "./panel.js";
import { Setup } from "./setup.js";
import { currentTable, ID, registerSettings } from "./storage.js";
import { inform, warn } from "./text.js";

const scribe = () => connection()?.scribe;
const wake = () => scribe()?.wake();
const claimSeat = () => void scribe()?.claimSeat().catch(warn);

Hooks.once("init", () => {
  registerSettings(reconnect);
  game.settings.registerMenu(ID, "setup", {
    name: "The game",
    label: "Join or start a game",
    hint: "Also chooses the party and the encounter table.",
    icon: "fa-solid fa-fire",
    type: Setup,
    restricted: true,
  });
  Object.assign(game.modules.get(ID) ?? {}, { api });
});

Hooks.once("ready", () => void arrive().catch(warn));

async function arrive(): Promise<void> {
  if (!game.user.isGM) await askToBeInvited();
  reconnect();
  if (game.user.isGM && currentTable() && !connection()) {
    inform("This browser lacks the referee's link. Paste it in Linkboy's settings.");
    await game.user.setFlag(ID, "seat", "");
  }
}

Hooks.on("getSceneControlButtons", ({ tokens }) => {
  if (!tokens) return;
  tokens.tools[ID] = {
    name: ID,
    title: "Linkboy",
    icon: "fa-solid fa-fire",
    order: Object.keys(tokens.tools).length,
    button: true,
    onChange: () => {
      const opening = game.user.isGM && !connection() ? new Setup().render(true) : openPanel();
      opening.catch(warn);
    },
  };
});

Hooks.on("preUpdateWall", (wall, changes) => {
  const [table, line] = [currentTable(), connection()];
  if (!table || !line?.live.session || !isTry(wall, changes.ds)) return true;
  const characterIds = charactersAtHand(table, line.live.session);
  if (!characterIds.length) return true;
  offerDoor(line.api, wall, characterIds).catch(warn);
  return false;
});

Hooks.on("updateWorldTime", (time, delta, options) =>
  scribe()?.worldTimeMoved(time, delta, options),
);
Hooks.on("updateUser", () => {
  if (!game.user.getFlag(ID, "seat")) claimSeat();
  wake();
});
Hooks.on("updateActor", (_actor, changes) => void ("ownership" in changes && wake()));
Hooks.on("pauseGame", wake);
Hooks.on("userConnected", wake);
Hooks.on("deleteUser", wake);
Hooks.on("createToken", wake);
window.addEventListener("focus", claimSeat);
