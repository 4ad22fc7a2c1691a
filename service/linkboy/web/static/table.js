// The referee's screen and the players' page: the same panels, over what each token may see.

import { actionsPanel } from "./actions.js";
import { Problem } from "./api.js";
import { clockPanel } from "./clock.js";
import { saveGame } from "./device.js";
import { $, h, patch } from "./dom.js";
import { keepDrawing } from "./drawing.js";
import { encounterPanel } from "./encounter.js";
import { Game } from "./game.js";
import { lightsPanel } from "./lights.js";
import { linkTo } from "./links.js";
import { keepLog } from "./log.js";
import { MapViewer } from "./map.js";
import { partyPanel, turnPanel } from "./party.js";
import { placePanel } from "./place.js";
import { listenForShortcuts, toolbar } from "./toolbar.js";

const ENDINGS = {
  unauthorized: "This link does not open a game. It may have been revoked: ask for a new one.",
  unknownSession: "There is no such game. It may have been deleted.",
};

const fragment = new URLSearchParams(location.hash.slice(1));
const game = new Game(fragment.get("session"), fragment.get("token"));
const forReferee = document.body.dataset.page === "referee";

/** The area being read about, until the party moves. */
let chosen = {};
let drawing = "";

const viewer = new MapViewer(({ area, exit }) => choose(area ?? game.exit(exit)?.between[0]));

function partyArea() {
  const { characters, you, round } = game.session;
  const inside = characters.filter(({ outside }) => !outside);
  const own = inside.filter(({ id }) => you.characterIds.includes(id));
  const lead =
    own.find(({ id }) => id === round?.characterId) ??
    own.find(({ status }) => status === "active") ??
    own[0] ??
    inside[0];
  return lead?.areaId ?? game.map.areas[0]?.id;
}

function choose(id) {
  chosen = { id, from: partyArea() };
  showMap();
  $("#place").scrollTop = 0;
}

function showMap() {
  const here = partyArea();
  if (chosen.from !== here) chosen = {};
  document.body.classList.toggle("mapless", !game.map.areas.length);
  if (drawing) viewer.show(drawing, here, chosen.id);
  patch($("#place"), placePanel(game, game.area(chosen.id) ?? game.area(here), choose));
}

function showTime() {
  patch($("#clock"), clockPanel(game));
  patch($("#lights"), lightsPanel(game));
}

function showEncounters() {
  const panel = $("#encounter");
  const before = panel.childElementCount;
  patch(panel, encounterPanel(game));
  if (panel.childElementCount > before) panel.scrollIntoView({ block: "nearest" });
}

function showTab(name) {
  document.body.dataset.tab = name;
  $("#screen").scrollTop = 0;
  for (const tab of $("#tabs").children) tab.ariaPressed = tab.value === name;
}

function show() {
  patch($("#connection"), game.cutOff && "The connection is lost. Trying again…");
  if (!game.session) return;
  const { name, you } = game.session;
  if ($("#screen").hidden) {
    $("#screen").hidden = false;
    $("main").ariaBusy = "false";
    document.body.classList.add(you.role);
    if (you.role === "spectator") showTab(game.map.areas.length ? "map" : "log");
  }
  document.title = `${name} · Linkboy`;

  patch($("#title"), name);
  patch($("#toolbar"), forReferee ? toolbar(game) : h("small", playing()));
  showTime();
  patch($("#party"), partyPanel(game));
  patch($("#turn"), turnPanel(game));
  showEncounters();
  patch($("#actions"), actionsPanel(game));
  showMap();
}

function playing() {
  const { you, characters, parties } = game.session;
  const onlySome = you.characterIds.length > 0 && you.characterIds.length < characters.length;
  const named = ({ name, status }) => (status === "active" ? name : `${name} (${status})`);
  return onlySome ? you.characterIds.map(game.character).map(named).join(", ") : parties[0]?.name;
}

/** The players' page may be on the table's TV, so it never shows what the referee's token sees. */
function admit(session) {
  const referee = session.you.role === "referee";
  if (referee && forReferee) saveGame(session, game.token);
  if (referee === forReferee) return;
  const detail = referee ? "This is the referee’s link." : "This is a players’ link.";
  throw new Problem({ status: 403, code: "wrongPage", detail });
}

function end(problem) {
  game.removeEventListener("change", show);
  const [page, label] = forReferee ? ["play", "players’ page"] : ["referee", "referee’s screen"];
  const way =
    problem.code === "wrongPage"
      ? h("a", { href: linkTo(page, game.id, game.token) }, `Open the ${label}`)
      : h("a", { href: ".", target: "_blank" }, "Go to the start page");
  const message = h("p", { role: "alert" }, ENDINGS[problem.code] ?? problem.message);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  $("#screen").hidden = true;
  $("#toolbar").replaceChildren();
  $("#connection").replaceWith(h("div.card.ending", message, way));
  $("main").ariaBusy = "false";
}

addEventListener("hashchange", () => location.reload());
$("#tabs").onclick = ({ target }) => target.value && showTab(target.value);
game.addEventListener("change", show);
keepLog(game);
keepDrawing(game, $("#drawing"), (text) => {
  drawing = text;
  showMap();
});
if (forReferee) listenForShortcuts(game);
setInterval(() => game.session?.clock.running && showTime(), 250);

if (game.id && game.token) game.follow(admit).catch(end);
else end({ message: "This link is cut short: it lacks its session or its token." });
