// The map in words: one area, with its exits and, for the referee, its secrets.

import { actionButton } from "./commands.js";
import { button, fold, h } from "./dom.js";
import { headcount, nature } from "./encounter.js";
import { formButton } from "./procedures.js";
import { capital, counted, doorState, dotted, exitName, itemName } from "./words.js";

const line = (label, content, style) =>
  h("li", { class: style }, h("span.label", label), " ", h("span", content));

const trap = ({ name, damage, poison, armed, notes }) =>
  dotted(name, damage, poison && "poison", !armed && "sprung", notes);

const treasure = (pile) =>
  dotted(
    pile.name,
    pile.hidden && "hidden",
    pile.inside && "secret compartment",
    pile.closed && "closed",
    pile.coins && counted(pile.coins, "coin"),
    pile.items.map(itemName),
    pile.trap && `trap: ${trap(pile.trap)}`,
    pile.notes,
  );

const keepsSecrets = ({ hidden, inside, closed, trap, notes, items }) =>
  hidden || inside || closed || trap || notes || items.some((item) => item.magic);

function exitLine(game, exit, area, choose) {
  const { door, referee } = exit;
  const beyond = game.area(exit.between.find((id) => id !== area.id));
  const unfound = door?.secret && referee?.foundBy.length === 0;
  const given = { exitId: exit.id };
  const name = exitName(exit, area.id);
  const facts = dotted(
    doorState(door),
    unfound && "not found",
    referee?.key && `key: ${referee.key}`,
    referee?.traps.map((each) => `trap: ${trap(each)}`),
    referee?.notes,
  );
  const reveal = { procedure: "reveal", input: given, label: `Reveal the ${name}` };
  const content = [
    beyond ? button(beyond.name, () => choose(beyond.id), { class: "link" }) : "Unexplored",
    facts && ` · ${facts} `,
    unfound && actionButton(game, reveal, "Reveal", "quiet"),
    formButton(game, "Edit", "editExit", given, { "aria-label": `Edit the ${name}` }),
  ];
  return line(capital(name), content, unfound && "secret");
}

function refereeControls(game, area) {
  const input = { areaId: area.id };
  const occupied = game.session.characters.some((each) => each.areaId === area.id);
  const quick = (procedure, label) =>
    actionButton(game, { procedure, input, label }, label, "quiet");
  return [
    !occupied && quick("placeParty", "Put the party here"),
    !area.referee.mappedBy.length && quick("reveal", "Reveal"),
    formButton(game, "Stock…", "stockArea", input),
    formButton(game, "Edit…", "editArea", input),
  ];
}

/** `choose(areaId)` shows another area. */
export function placePanel(game, area, choose) {
  if (!area) return null;
  const secrets = area.referee;
  const size = area.lengthFeet && area.widthFeet && `${area.lengthFeet} × ${area.widthFeet} ft`;
  const exits = game.map.exits.filter((exit) => exit.between.includes(area.id));
  return [
    h(
      "div.row",
      h("h2", area.name),
      h("small", dotted(size, secrets?.danger)),
      secrets && refereeControls(game, area),
    ),
    area.description && h("p.description", area.description),
    h(
      "ul.facts",
      secrets && [
        secrets.notes && line("Notes", secrets.notes, "secret"),
        secrets.creatures.map((each) =>
          line("Creatures", dotted(headcount(each), nature(each)), "secret"),
        ),
        secrets.traps.map((each) => line("Trap", trap(each), "secret")),
      ],
      (secrets ?? area).treasure.map((pile) =>
        line("Treasure", treasure(pile), secrets && keepsSecrets(pile) && "secret"),
      ),
      area.traces.map((trace) => line("Traces", trace)),
      exits.map((exit) => exitLine(game, exit, area, choose)),
    ),
    game.map.notes && fold(`About ${game.map.name}`, h("ul.facts", h("li.secret", game.map.notes))),
  ];
}
