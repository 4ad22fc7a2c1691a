// A form for any procedure, built from its input's schema, and the list of them all.

import { getJson } from "./api.js";
import { attempt } from "./commands.js";
import { ask, button, dialog, field, h, patch } from "./dom.js";
import { object } from "./fields.js";
import { openRules } from "./rules.js";
import { capital, titled } from "./words.js";

const RARE = ["partyId", "overrule", "rolls", "meanwhile", "lightId", "timerId", "at"];
/** Too many numbers to edit by hand. */
const FLOORS = ["shapes", "outlines", "water", "columns", "walls"];
const LENGTH_MATTERS = ["passTime", "startTimer", "act", "rest", "endEncounter"];

let catalog;
const loadCatalog = async () => (catalog ??= await getJson("pages/forms.json"));
const summary = (doc) => doc.split("\n\n")[0].replaceAll("`", "");

/** What an edit's form opens with, so that it shows the thing as it now is. */
function current(game, procedure, { characterId, areaId, exitId, timerId, partyId }) {
  const find = (things, id) => things.find((each) => each.id === id);
  const thing = {
    editCharacter: () => game.character(characterId),
    editArea: () => game.area(areaId),
    editExit: () => {
      const exit = game.exit(exitId);
      if (!exit?.door) return exit;
      const { key, barSide, dc, sticks } = exit.referee;
      return {
        ...exit,
        door: { ...exit.door, key, barSide, dc, stuck: sticks || exit.door.stuck },
      };
    },
    editTimer: () => find(game.session.timers, timerId),
    editParty: () => {
      if (!partyId) return null;
      const members = game.session.characters.filter((each) => each.partyId === partyId);
      return { ...find(game.session.parties, partyId), marchingOrder: members.map(({ id }) => id) };
    },
  }[procedure]?.();
  return thing && { ...thing, ...thing.referee };
}

/** An edit sends only what was changed, and so leaves alone what play has changed meanwhile. */
function changes(before, after, fields) {
  const changed = {};
  for (const [name, schema] of Object.entries(fields)) {
    if (JSON.stringify(before[name]) === JSON.stringify(after[name])) continue;
    const { type, maxLength, minLength } = schema.anyOf?.[0] ?? schema;
    const emptied = type === "array" ? [] : maxLength && !minLength ? "" : null;
    changed[name] = after[name] ?? emptied;
    // A door or the supplies can be taken away whole. Scores go only one by one.
    const kept = ["door", "supplies"].includes(name) && before[name] && after[name];
    if (kept || ["abilities", "skills"].includes(name))
      changed[name] = keyByKey(before[name], after[name]);
  }
  return changed;
}

/** A key that was removed is null. */
function keyByKey(before = {}, after = {}) {
  const edits = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  return Object.fromEntries(edits.map((key) => [key, after[key] ?? null]));
}

async function showForm(game, procedure, given) {
  const { procedures, schemas } = await loadCatalog();
  const { doc, input, refereeFields } = procedures[procedure];
  const [{ tables }, rules] = game.isReferee
    ? await Promise.all([game.get("/tables"), game.get("/rules")])
    : [{ tables: [] }, null];
  const existing = current(game, procedure, given);
  const withheld = ["ifVersion", "askForRolls"];
  if (!game.isReferee) withheld.push(...refereeFields, "partyId");
  if (existing) withheld.push(...Object.keys(given), ...FLOORS, "rolls");
  if (existing && procedure !== "editCharacter") withheld.push("partyId");
  const fields = Object.entries(schemas[input].properties);
  const properties = Object.fromEntries(fields.filter(([name]) => !withheld.includes(name)));

  const [own] = game.isReferee ? [] : game.session.you.characterIds;
  const characterIds = own && schemas[input].required?.includes("characterIds") ? [own] : undefined;
  const values = { characterId: own, characterIds, ...existing, ...given };

  const rare = LENGTH_MATTERS.includes(procedure) ? [...RARE] : [...RARE, "seconds", "turns"];
  rare.push(...FLOORS);
  if (game.map.areas.length) rare.push("door", "beyond", "hidden", "trap", "secretDoor");
  else rare.push("exitId", "treasureId");
  const folded = (name) => rare.includes(name) && !(existing && name === "door");
  const context = { game, schemas, tables, rules, procedure };
  const schema = { ...schemas[input], properties };
  const { node, read } = object(schema, values, context, folded);
  const before = existing && read();
  const submit = () =>
    game.run(procedure, existing ? { ...changes(before, read(), properties), ...given } : read());
  const title = existing
    ? `Edit ${existing.title ?? existing.name ?? "the exit"}`
    : titled(procedure);
  ask(title, existing ? "Save" : titled(procedure), submit, h("p.hint", summary(doc)), node);
}

export const openForm = (game, procedure, given = {}) =>
  procedure === "changeHouseRules"
    ? openRules(game)
    : attempt(() => showForm(game, procedure, given));

/** A button that opens a procedure's form, if this token may call it. */
export const formButton = (game, label, procedure, given, attributes) =>
  game.procedures.includes(procedure) &&
  button(label, () => openForm(game, procedure, given), {
    class: "quiet",
    "data-key": procedure,
    ...attributes,
  });

async function showPalette(game) {
  const { procedures } = await loadCatalog();
  const search = h("input", { type: "search", autocomplete: "off" });
  const list = h("div.palette");
  const choose = (name) => {
    node.close();
    openForm(game, name);
  };
  function matches() {
    const words = search.value.toLowerCase().split(/\s+/);
    const having = (text) => (name) => words.every((w) => text(name).toLowerCase().includes(w));
    const byName = game.procedures.filter(having(titled));
    const { length } = search.value;
    byName.sort((a, b) => (length ? a.length - b.length : 0));
    const about = (name) => `${procedures[name].topic} ${procedures[name].doc}`;
    return [...new Set([...byName, ...game.procedures.filter(having(about))])];
  }
  function show() {
    const found = matches().map((name, index, all) => {
      const { topic, doc } = procedures[name];
      const opensTopic = !search.value && topic !== procedures[all[index - 1]]?.topic;
      const label = [h("strong", titled(name)), " ", h("small", summary(doc))];
      return [
        opensTopic && h("h3", capital(topic)),
        button(label, () => choose(name), { "data-key": name }),
      ];
    });
    patch(list, found.length ? found : h("p.hint", "No procedure matches."));
  }
  search.oninput = show;
  search.onkeydown = (event) => {
    if (event.key !== "Enter" || !matches().length) return;
    event.preventDefault();
    choose(matches()[0]);
  };
  show();
  const node = dialog("All procedures", field("Search", search), list);
}

export const openPalette = (game) => attempt(() => showPalette(game));
