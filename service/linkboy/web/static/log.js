// The log, newest first, and its last words where a small screen or a screen reader gets them.

import { attempt } from "./commands.js";
import { $, h } from "./dom.js";
import { LOG_PAGE } from "./game.js";
import { timeOfGame } from "./words.js";

const ALARMS = /^(encounter\.(pending|started)|trap\.|light\.(low|expired)|rest\.due|condition\.)/;

function eventLine({ type, text, audience, faces = [] }) {
  const secret = audience === "referee";
  const style = [
    type === "dice.rolled" && "roll",
    ALARMS.test(type) && "alarm",
    secret && "secret",
  ];
  return h(
    "p",
    { class: style.filter(Boolean).join(" ") },
    secret && [h("span.tag.secret", "secret"), " "],
    text,
    faces.length > 1 && faces.slice(0, 12).map((face) => [" ", h("span.die", face)]),
  );
}

/** The roll before it has said as much. */
const idle = ({ type, hit, hazard }) => type === "wandering.checked" && !hit && !hazard;

/** Besides the undo or redo that names its procedure, the referee hears each party's copy. */
function withoutCopies(events) {
  const named = events.some(({ procedure }) => procedure);
  return events.filter(({ procedure }) => !(named && procedure === null));
}

function entryItem({ events }) {
  const worded = withoutCopies(events).filter((event) => !idle(event));
  const lines = worded.map(eventLine);
  return h("li", h("span.when", timeOfGame(events.at(-1).at)), h("div", lines));
}

export function keepLog(game) {
  game.addEventListener("entry", ({ detail: entry }) => {
    if (!entry.events.length) return;
    $("#entries").prepend(entryItem(entry));
    const told = withoutCopies(entry.events).filter(({ type }) => type !== "dice.rolled");
    $("#latest").replaceChildren(...(told.length ? told : entry.events).map(eventLine));
  });
  game.addEventListener("change", () => ($("#earlier").hidden = !game.logStart));
  $("#earlier").onclick = () =>
    attempt(async () => {
      const after = Math.max(0, game.logStart - LOG_PAGE);
      const { entries } = await game.get(`/log?after=${after}&limit=${LOG_PAGE}`);
      const unseen = entries.filter(({ version, events }) => version <= game.logStart && events[0]);
      $("#entries").append(...unseen.reverse().map(entryItem));
      game.logStart = after;
      $("#earlier").hidden = !after;
    });
}
