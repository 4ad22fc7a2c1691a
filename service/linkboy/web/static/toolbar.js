// The referee's toolbar, the game's menu and the keyboard shortcuts.

import { attempt, perform, realDice, useRealDice } from "./commands.js";
import { forgetGame, recall, remember } from "./device.js";
import { $, ask, button, dialog, download, h } from "./dom.js";
import { openForm, openPalette } from "./procedures.js";
import { openRules } from "./rules.js";
import { openShare } from "./share.js";

/** Performs the first of these that is on offer. */
const offer =
  (...procedures) =>
  (game) => {
    const [action] = game.offered(...procedures);
    if (action) return perform(game, action);
    attempt(() => Promise.reject(new Error("The rules do not allow that now.")));
  };

function toggleDice(game) {
  useRealDice(!realDice);
  game.dispatchEvent(new Event("change"));
}

const SHORTCUTS = {
  t: ["Let a Turn pass", offer("passTime")],
  p: ["Pause or start the clock", offer("pause", "resume")],
  l: ["Light a torch", offer("kindleLight")],
  r: ["Rest", offer("rest")],
  s: ["Search a wall", offer("search", "tapWall")],
  w: ["Check for wanderers", offer("checkWandering")],
  e: ["End this character’s turn", offer("endTurn")],
  u: ["Undo", offer("undo")],
  U: ["Redo", offer("redo")],
  d: ["Real dice, on or off", toggleDice],
  n: ["Write a note", (game) => openForm(game, "note")],
  "/": ["All procedures", openPalette],
  "?": ["This list", openShortcuts],
};

let shortcutsOn = recall("shortcuts", true);

function openShortcuts() {
  const onchange = ({ target }) => remember("shortcuts", (shortcutsOn = target.checked));
  const keyName = (key) => (key === "U" ? "Shift U" : key.toUpperCase());
  dialog(
    "Keyboard shortcuts",
    h(
      "dl.shortcuts",
      Object.entries(SHORTCUTS).map(([key, [what]]) => [
        h("dt", h("kbd", keyName(key))),
        h("dd", what),
      ]),
    ),
    h("label.check", h("input", { type: "checkbox", checked: shortcutsOn, onchange }), "Use them"),
  );
}

export function listenForShortcuts(game) {
  document.addEventListener("keydown", (event) => {
    const { key, shiftKey, target } = event;
    const [, act] = SHORTCUTS[shiftKey ? key.toUpperCase() : key.toLowerCase()] ?? [];
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    // A dialog that has just closed keeps the focus for a moment.
    const typing = target.matches("input, select") && !target.closest("dialog");
    const occupied = $("dialog[open]") || $("#screen").hidden || typing;
    if (!act || !shortcutsOn || chord || occupied || event.repeat) return;
    event.preventDefault();
    act(game);
  });
}

function confirmDelete(game) {
  async function submit() {
    await game.request("", { method: "DELETE" });
    forgetGame(game.id);
  }
  const warning = "The game, its log and every link to it go for good. Export it first to keep it.";
  ask(`Delete ${game.session.name}?`, "Delete for good", submit, h("p", warning));
}

/** Saves the file first, and offers to remove only what that file holds. */
async function confirmTrim(game) {
  const { name, version } = game.session;
  download(`${name}.linkboy.json`, await (await game.request("/export")).blob());
  const warning =
    "An export with the whole log has just been downloaded. Check that you have it, because the " +
    "log so far then goes for good. The game, its links and Undo go on as they were.";
  const submit = () => game.post("/trim-log", { upTo: version });
  ask("Clear the log?", "Clear it", submit, h("p", warning));
}

function openMenu(game) {
  const save = (path, ending) => () =>
    attempt(async () =>
      download(game.session.name + ending, await (await game.request(path)).blob()),
    );
  const items = [
    ["Share", "Links and QR codes for the players", openShare],
    ["House rules", "Change any rule, mid-game", openRules],
    ["All procedures", "A form for everything that Linkboy does", openPalette],
    ["Players’ recap", "The public log, as Markdown", save("/recap?forPlayers=true", " recap.md")],
    ["Referee’s recap", "The log with its secrets", save("/recap", " secrets.md")],
    ["Export", "The whole game, to keep or to import", save("/export", ".linkboy.json")],
    ["Clear the log", "Export it, then make room", () => attempt(() => confirmTrim(game))],
    ["Import, or start another", "Opens the start page", () => open(".", "_blank", "noopener")],
    ["Keyboard shortcuts", "Or press ?", openShortcuts],
    ["Delete this game", "For good", confirmDelete],
  ];
  const item = ([name, about, act]) =>
    button([h("strong", name), " ", h("small", about)], () => (menu.close(), act(game)));
  const menu = dialog("Menu", h("div.palette", items.map(item)));
}

export function toolbar(game) {
  const step = (label, procedure) =>
    button(label, () => game.offered(procedure).length && offer(procedure)(game), {
      "aria-disabled": !game.offered(procedure).length,
    });
  return [
    step("Undo", "undo"),
    step("Redo", "redo"),
    button("Real dice", () => toggleDice(game), { "aria-pressed": realDice }),
    button("Procedures", () => openPalette(game), { class: "wide-only" }),
    button("House rules", () => openRules(game), { class: "wide-only" }),
    button("Share", () => openShare(game), { class: "wide-only" }),
    button("Menu", () => openMenu(game)),
  ];
}
