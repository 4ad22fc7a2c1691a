// The characters, and whose turn it is.

import { actionButton } from "./commands.js";
import { h } from "./dom.js";
import { formButton } from "./procedures.js";
import { counted, dotted, itemName, spaced, stock } from "./words.js";

export const TURN_PROCEDURES = ["endTurn", "skipTurn", "endRound"];
const TURN_LABELS = { endTurn: "End turn", skipTurn: "Skip", endRound: "End round" };

function characterRow(game, character, party, split) {
  const { id, name, vision, supplies, coins, items, conditions, employerId } = character;
  const { status, outside, carryingId, daysWithoutFood } = character;
  const carried = items.map(itemName);
  const troubles = [
    status !== "active" && status,
    ...conditions,
    character.penalty && `unrested ${character.penalty}`,
    daysWithoutFood && `${counted(daysWithoutFood, "day")} without food`,
  ];
  const edit = { "aria-label": `Edit ${name}` };
  return h(
    "li",
    { "data-key": id },
    h(
      "div.row",
      h("strong", name),
      outside && h("span.tag", "outside"),
      status === "active" &&
        !outside &&
        h("span.tag", { class: vision, title: "Vision" }, spaced(vision)),
      party.callerId === id && h("span.tag", "Caller"),
      character.hiding && h("span.tag", "hiding"),
      troubles.filter(Boolean).map((each) => h("span.tag.urgent", each)),
      formButton(game, "Edit", "editCharacter", { characterId: id }, edit),
    ),
    h(
      "small",
      dotted(
        character.species,
        `Move ${character.movement}`,
        employerId && `serves ${game.nameOf(employerId)}`,
        carryingId && `carries ${game.nameOf(carryingId)}`,
        split && game.area(character.areaId)?.name,
        coins && counted(coins, "coin"),
      ),
    ),
    h("small", dotted(stock(supplies), carried)),
  );
}

const haul = ({ haul, coins }) =>
  haul === coins ? coins && counted(coins, "coin") : `haul worth ${counted(haul, "coin")}`;

export function partyPanel(game) {
  const { parties, characters } = game.session;
  const split = new Set(characters.map((each) => each.areaId)).size > 1;
  return [
    parties.map((party) => [
      h("h2", dotted(party.name, haul(party))),
      h(
        "ul.characters",
        characters
          .filter((each) => each.partyId === party.id)
          .map((each) => characterRow(game, each, party, split)),
      ),
      game.isReferee &&
        h(
          "div.row",
          formButton(game, "Add…", "addCharacter", { character: { partyId: party.id } }),
          formButton(game, "Order and Caller…", "editParty", { partyId: party.id }),
        ),
    ]),
  ];
}

function turnOrder(game, { id, name, round }) {
  const { you, parties } = game.session;
  const { characterId, waitingIds, skippedIds, budgets } = round;
  const { actions, movements } = budgets.find((each) => each.characterId === characterId);
  const yours = you.role === "player" && you.characterIds.includes(characterId);
  const ours = ({ input }) => (input.partyId ?? game.character(input.characterId)?.partyId) === id;
  const offers = TURN_PROCEDURES.flatMap((procedure) => game.offered(procedure)).filter(ours);
  const waiting = waitingIds.map(
    (id) => game.nameOf(id) + (skippedIds.includes(id) ? " (skipped)" : ""),
  );
  return h(
    "div.card.round",
    { class: yours && "yours", "data-key": id },
    h(
      "p.headline",
      yours ? `Your turn, ${game.nameOf(characterId)}` : `${game.nameOf(characterId)}’s turn`,
    ),
    h("h2", dotted(parties.length > 1 && name, `Round ${round.number}`)),
    h(
      "small",
      dotted(
        `${counted(actions, "action")}, ${counted(movements, "movement")} left`,
        waiting.length && `then ${waiting.join(", ")}`,
      ),
    ),
    h(
      "div.row",
      offers.map((action) => {
        const style = action.procedure === "endTurn" ? "primary" : "";
        return actionButton(game, action, TURN_LABELS[action.procedure], style);
      }),
    ),
  );
}

export const turnPanel = (game) =>
  game.session.parties.filter((party) => party.round).map((party) => turnOrder(game, party));
