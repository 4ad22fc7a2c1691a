// Encounters: pending, face to face, and the chase.

import { actionButton } from "./commands.js";
import { h } from "./dom.js";
import { formButton } from "./procedures.js";
import { capital, dotted, WITS } from "./words.js";

const PROCEDURES = [
  "startEncounter",
  "dismissEncounter",
  "endRound",
  "checkMorale",
  "flee",
  "run",
  "dropLure",
  "stand",
  "endEncounter",
];
const STAGES = { pending: "Something comes", facing: "Encounter", pursuit: "The chase" };
const LABELS = { startEncounter: "Start the encounter", dismissEncounter: "Dismiss" };

export const headcount = ({ name, count }) => (count > 1 ? `${name} × ${count}` : name);

export const nature = (creature) =>
  dotted(
    WITS[creature.intelligence],
    creature.undead && "undead",
    `Move ${creature.movement}`,
    creature.morale && `morale ${creature.morale}`,
    creature.moraleHolds === false && "broken",
    creature.notes,
  );

/** The referee's side of each encounter, with what the party knows where the view has it. */
function encounters({ session: { encounters: known, referee }, ownGroups }) {
  if (!referee) return ownGroups.flatMap(({ encounter }) => encounter ?? []);
  return referee.encounters.map((secrets) => {
    const same = ({ partyId, characterIds }) =>
      partyId === secrets.partyId && String(characterIds) === String(secrets.characterIds);
    return {
      distanceFeet: secrets.stage === "pending" ? null : secrets.gapFeet,
      ...known.find(same),
      ...secrets,
      creatures: secrets.creatures.map(({ creature, moraleHolds }) => ({
        ...creature,
        moraleHolds,
      })),
    };
  });
}

function concerns({ characterIds }, { procedure, input }) {
  const [who] = input.characterIds ?? [];
  // That one ends the round of a whole party's turn order.
  if (procedure === "endRound" && input.partyId) return false;
  return PROCEDURES.includes(procedure) && (!who || characterIds.includes(who));
}

export const inEncounter = (game, action) =>
  encounters(game).some((each) => concerns(each, action));

function chase(game, { gapFeet }) {
  const escape = game.pursuit?.escapeFeet;
  return [
    h("p.headline", `${Math.round(gapFeet)} ft behind`),
    escape && [
      h("span.gauge", { style: `--share: ${Math.min(1, gapFeet / escape)}` }),
      h("small", `Caught at 0 ft, away past ${escape} ft`),
    ],
  ];
}

function facts(game, encounter) {
  const { stage, distanceBand, distanceFeet, offGuardIds = [] } = encounter;
  const distance = distanceBand ?? (distanceFeet !== null && `${Math.round(distanceFeet)} ft away`);
  const facing = stage === "facing";
  const tags = [
    facing && [distance, ""],
    facing && [encounter.partySurprised && "party surprised", "urgent"],
    facing && [encounter.creaturesSurprised && "creatures surprised", "bright"],
    ...offGuardIds.map((id) => facing && [`${game.nameOf(id)} off guard`, "urgent"]),
    [encounter.activity, ""],
    [encounter.reaction && `reaction: ${encounter.reaction}`, "secret"],
  ];
  return h(
    "div.row",
    tags.map((tag) => tag[0] && h("span.tag", { class: tag[1] }, capital(tag[0]))),
  );
}

function card(game, encounter) {
  const { stage, creatures, characterIds, partyId } = encounter;
  const offers = PROCEDURES.flatMap((procedure) => game.offered(procedure));
  const own = characterIds.filter((id) => game.session.you.characterIds.includes(id));
  const given = { characterIds: own };
  const split = characterIds.length < game.session.characters.length;
  const pending = stage === "pending";
  return h(
    "div.card.encounter",
    { class: stage, "data-key": `${partyId} ${characterIds}` },
    h(
      "h2",
      dotted(STAGES[stage], pending && "secret", stage === "facing" && `round ${encounter.round}`),
    ),
    split && h("small", characterIds.map(game.nameOf).join(", ")),
    creatures.map((creature) => [
      h("p.headline", capital(headcount(creature))),
      creature.intelligence && h("small", nature(creature)),
    ]),
    !creatures.length && h("p.headline", "Something unseen"),
    facts(game, encounter),
    stage === "pursuit" && chase(game, encounter),
    h(
      "div.row",
      offers
        .filter((action) => concerns(encounter, action))
        .map((action) => {
          const style = action.procedure === "startEncounter" ? "primary" : "";
          return actionButton(game, action, LABELS[action.procedure], style);
        }),
      pending && formButton(game, "Other creatures…", "startEncounter", given),
      stage === "facing" && formButton(game, "Parley…", "stand", { ...given, parley: true }),
      stage === "pursuit" && formButton(game, "Run…", "run", given),
      !pending && formButton(game, "End after…", "endEncounter", { ...given, turns: 1 }),
    ),
  );
}

export const encounterPanel = (game) => encounters(game).map((each) => card(game, each));
