// The log, newest first, and its last words where a small screen or a screen reader gets them.

import { attempt } from "./commands.js";
import { $, h } from "./dom.js";
import { LOG_PAGE } from "./game.js";
import { Refresher } from "./refresher.js";
import { timeOfGame } from "./words.js";

const ALARMS =
  /^(encounter\.(pending|started)|trap\.|light\.(low|expired)|rest\.due|food\.missed|condition\.)/;

function eventLine({ type, text, audience, author, faces = [] }) {
  const secret = audience === "referee";
  const style = [
    type === "dice.rolled" && "roll",
    ALARMS.test(type) && "alarm",
    secret && "secret",
    author === "the referee" && "referees-note",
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

function entryItem({ version, events, undone }) {
  const worded = withoutCopies(events).filter((event) => !idle(event));
  const lines = worded.map(eventLine);
  return h(
    "li",
    { class: undone && "undone", "data-version": version },
    h("span.when", timeOfGame(events.at(-1).at)),
    h("div", undone && h("span.tag", "undone"), lines),
  );
}

/** Shows the entries after one version and up to another as they now stand. */
async function readAgain(game, after, upTo) {
  const entries = [];
  for (let next = after; next !== null && next < upTo;) {
    const page = await game.get(`/log?after=${next}&limit=${LOG_PAGE}`);
    entries.push(...page.entries.filter(({ version }) => version <= upTo));
    next = page.next;
  }
  const items = [...$("#entries").children];
  $("#entries").replaceChildren(
    ...items.filter(({ dataset }) => dataset.version > upTo),
    ...entries.reverse().map(entryItem),
    ...items.filter(({ dataset }) => dataset.version <= after),
  );
}

export function keepLog(game) {
  let newest = 0;
  /** The oldest entry that an undo or a redo has changed since it was shown. */
  let changed = Infinity;
  const revision = new Refresher(async () => {
    const [from, upTo] = [changed, newest];
    await readAgain(game, Math.max(game.logStart, from - 1), upTo);
    if (newest === upTo) changed = Infinity;
  });

  game.addEventListener("entry", ({ detail: entry }) => {
    if (!entry.events.length) return;
    newest = entry.version;
    $("#entries").prepend(entryItem(entry));
    const told = withoutCopies(entry.events).filter(({ type }) => type !== "dice.rolled");
    $("#latest").replaceChildren(...(told.length ? told : entry.events).map(eventLine));
    const step = entry.events.find(({ type }) => type.startsWith("step."));
    if (!step) return;
    changed = Math.min(changed, step.version ?? 0);
    revision.soon();
  });
  game.addEventListener("change", () => ($("#earlier").hidden = !game.logStart));
  $("#earlier").onclick = () =>
    attempt(async () => {
      const after = Math.max(0, game.logStart - LOG_PAGE);
      await readAgain(game, after, game.logStart);
      game.logStart = after;
      $("#earlier").hidden = !after;
    });
}
