// The Turn, the rest count and the next wandering check.

import { actionButton } from "./commands.js";
import { h } from "./dom.js";
import { formButton } from "./procedures.js";
import { counted, countdown, dotted, duration, timeOfGame } from "./words.js";

const stat = (name, value, style) => h("div", { class: style }, h("dt", name), h("dd", value));

/** A time still to come: to the second in a real-time game, and otherwise in Turns or minutes. */
export function timeLeft({ session: { clock } }, seconds) {
  const left = Math.max(0, seconds);
  return clock.mode === "realtime" ? countdown(left) : duration(left, clock.turnSeconds);
}

const ownCharacters = (game) =>
  game.ownGroups.flatMap(({ characterIds }) => characterIds.map(game.character));

function underground(game) {
  const spells = ownCharacters(game).map((each) => each.undergroundSeconds);
  const seconds = game.session.characters.length ? Math.max(0, ...spells) : game.now;
  const inside = !game.ownGroups.length || game.ownGroups.some(({ outside }) => !outside);
  return inside ? `${timeOfGame(seconds)} underground` : "outside";
}

function rest(game) {
  const { clock } = game.session;
  const characters = ownCharacters(game);
  const owed = Math.max(0, ...characters.map((each) => each.restOwedSeconds));
  if (owed) return stat("Rest", `${duration(owed, clock.turnSeconds)} owed`, "urgent");
  const due = characters.map((each) => each.restDueAt).filter((each) => each !== null);
  return due.length > 0 && stat("Rest in", timeLeft(game, Math.min(...due) - game.now));
}

function nextCheck(game) {
  const { referee } = game.session;
  if (!referee) return null;
  const { nextCheckAt, roundsToCheck, overland } = referee;
  if (nextCheckAt !== null) {
    return stat("Check in", timeLeft(game, nextCheckAt - game.now), "secret");
  }
  if (roundsToCheck) {
    return stat("Check in", counted(roundsToCheck, overland ? "hour" : "round"), "secret");
  }
  return stat("Checks", "none due", "secret");
}

export function clockPanel(game) {
  const { clock } = game.session;
  const realtime = clock.mode === "realtime";
  const turn = Math.floor(game.now / clock.turnSeconds) + 1;
  const share = (game.now % clock.turnSeconds) / clock.turnSeconds;
  const [toggle] = game.offered("pause", "resume");
  const [pass, ...inTown] = game.offered("passTime");
  return [
    h(
      "div.now",
      h("h2", realtime ? countdown(Math.floor(game.now)) : `Turn ${turn}`),
      h(
        "span",
        realtime
          ? dotted(`Day ${clock.day}`, `Turn ${turn}`, !clock.running && "paused")
          : dotted(`Day ${clock.day}, ${clock.timeOfDay}`, underground(game)),
      ),
    ),
    h("div.turn-share", { style: `--share: ${share}` }),
    h("dl.stats", rest(game), nextCheck(game)),
    game.isReferee &&
      h(
        "div.row",
        toggle && actionButton(game, toggle, ...(clock.running ? ["Pause"] : ["Start", "primary"])),
        pass && actionButton(game, { ...pass, spends: "" }, "+1 Turn"),
        inTown.map((each) =>
          actionButton(game, { ...each, spends: "" }, `+${counted(each.input.days, "day")}`),
        ),
        formButton(game, "Longer…", "passTime"),
      ),
  ];
}
