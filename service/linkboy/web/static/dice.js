// Real dice: the referee types the faces, and the service rolls whatever is left blank.

import { ask, field, h } from "./dom.js";
import { titled } from "./words.js";

const MEETING = ["partySurprise", "creatureSurprise", "distance", "activity", "reaction"];
const PURPOSES = {
  forceDoor: ["forceDoor"],
  pickLock: ["pickLock"],
  listen: ["listen"],
  search: ["search"],
  tapWall: ["search"],
  investigate: ["search"],
  searchContainer: ["search"],
  findTraps: ["findTraps"],
  disarmTrap: ["disarmTrap"],
  openChest: ["forceDoor"],
  checkMorale: ["morale"],
  checkLoyalty: ["loyalty"],
  pry: ["danger"],
  hide: ["danger"],
  sneak: ["danger"],
  run: ["pursuit"],
  dropLure: ["lure"],
};

function trapped(game, { exitId }) {
  const exit = game.exit(exitId);
  const places = exit ? [exit, ...exit.between.map(game.area)] : [];
  return places.some((place) => place.referee.traps.some((trap) => trap.armed));
}

/** The rolls that an action is likely to call for. */
export async function purposesOf(game, { procedure, input, seconds, odds }) {
  const rules = await game.get("/rules");
  const check = rules.wandering.hazard ? "hazard" : "wandering";
  const purposes = odds?.length ? [...(PURPOSES[procedure] ?? [])] : [];
  if (procedure === "startEncounter") {
    const { surprise, activity, reaction } = rules;
    const rolled = [surprise.party, surprise.creatures, true, activity, reaction.onMeeting];
    purposes.push(...MEETING.filter((_, index) => rolled[index]));
  }
  if (procedure === "stand") purposes.push("reaction");
  if (procedure === "move" && trapped(game, input)) {
    purposes.push(rules.traps.check ? "trap" : "danger");
  }
  const due = game.session.referee.nextCheckAt;
  const reachesCheck = seconds && due !== null && game.now + seconds >= due;
  if (reachesCheck || procedure === "checkWandering") purposes.push(check);
  return purposes;
}

export function facesFrom(text) {
  const words = text.split(/[\s,;+]+/).filter(Boolean);
  if (!words.every((word) => /^\d+$/.test(word))) {
    throw new Error(`Type each die’s face as a number, such as “3 5”, not “${text}”.`);
  }
  return words.map(Number);
}

export function askForDice(game, action, purposes) {
  const inputs = purposes.map(() => h("input", { autocomplete: "off" }));
  const rolls = () =>
    purposes
      .map((purpose, index) => ({ purpose, faces: facesFrom(inputs[index].value) }))
      .filter(({ faces }) => faces.length);
  ask(
    action.label,
    "Use these dice",
    () => game.run(action.procedure, { ...action.input, rolls: rolls() }),
    h("p.hint", "Type each die’s face, in order: 3 5. Linkboy rolls whatever you leave out."),
    purposes.map((purpose, index) => field(titled(purpose), inputs[index])),
  );
}
