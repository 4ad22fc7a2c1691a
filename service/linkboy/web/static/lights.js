// Each light as a burning bar, and each timer beside them.

import { timeLeft } from "./clock.js";
import { actionButton } from "./commands.js";
import { fold, h } from "./dom.js";
import { formButton } from "./procedures.js";
import { capital, counted, dotted, titled } from "./words.js";

const BAND_SHARES = { fresh: 1, waning: 0.5, low: 0.15 };
const VERBS = {
  relightLight: "Relight",
  refuelLight: "Refuel",
  douseLight: "Douse",
  dropLight: "Drop",
};
export const LIGHT_PROCEDURES = ["kindleLight", "giveLight", "pickUpLight", ...Object.keys(VERBS)];

function remaining(game, { remainingSeconds, expiresAt }) {
  if (remainingSeconds === null) return null;
  return Math.max(0, remainingSeconds - (expiresAt ? game.drift : 0));
}

function gauge({ id, name, reading, share, style }, controls) {
  const bar = h("span.gauge", { style: `--share: ${Math.min(1, share)}` }, h("span.flame"));
  const face = [h("span.name", name), " ", h("span.reading", reading), bar];
  const attributes = { class: `burning-thing ${style}`, "data-key": id };
  const row = h("div.row", controls);
  return row.childElementCount
    ? h("details", attributes, h("summary.face", face), row)
    : h("div", attributes, h("div.face", face));
}

function lightControls(game, light) {
  const labels = {
    giveLight: (name) => `Hand to ${name}`,
    pickUpLight: (name) => `${name} picks it up`,
  };
  const own = game.offered(...LIGHT_PROCEDURES).filter((each) => each.input.lightId === light.id);
  return [
    own.map((action) => {
      const { procedure, input } = action;
      const label = VERBS[procedure] ?? labels[procedure](game.nameOf(input.characterId));
      return actionButton(game, action, label);
    }),
    formButton(game, "Adjust…", "adjustLight", { lightId: light.id }),
  ];
}

function lightGauge(game, light) {
  const { id, state, band, durationSeconds } = light;
  const left = remaining(game, light);
  const spent = state === "spent";
  const time = left === null ? band !== "fresh" && band : timeLeft(game, left);
  const share = durationSeconds ? left / durationSeconds : (BAND_SHARES[band] ?? 1);
  return gauge(
    {
      id,
      name: capital(game.lightName(light)),
      reading: spent ? state : dotted(state === "doused" && state, time) || state,
      share: spent ? 0 : share,
      style: `${state} ${band ?? ""}`,
    },
    lightControls(game, light),
  );
}

function timerGauge(game, timer) {
  const left = remaining(game, timer);
  const given = { timerId: timer.id };
  return gauge(
    {
      id: `timer ${timer.id}`,
      name: dotted(timer.name, timer.characterId && game.nameOf(timer.characterId)),
      reading: dotted(
        timer.secret && "secret",
        timer.roundsLeft
          ? counted(timer.roundsLeft, "round")
          : left !== null && timeLeft(game, left),
      ),
      share: timer.durationSeconds ? left / timer.durationSeconds : 1,
      style: timer.secret ? "timer secret" : "timer",
    },
    game.isReferee && [
      actionButton(game, { procedure: "cancelTimer", input: given, label: "End it" }),
      formButton(game, "Edit…", "editTimer", given),
    ],
  );
}

/** A row for each kind of light, with a button for each character who can kindle one. */
function kindling(game) {
  const offers = game.offered("kindleLight");
  const kinds = [...new Set(offers.map(({ input }) => input.kind))];
  return kinds.map((kind) =>
    h(
      "div.row.kindling",
      { role: "group", "aria-label": `Light: ${titled(kind)}`, "data-key": kind },
      h("span", titled(kind)),
      offers
        .filter(({ input }) => input.kind === kind)
        .map((action) => actionButton(game, action, game.nameOf(action.input.characterId))),
    ),
  );
}

function isWith({ characterIds, fallenIds, areaId, outside }, light) {
  if (light.holderId) return [...characterIds, ...fallenIds].includes(light.holderId);
  return !outside && light.areaId === areaId;
}

/** A notice for each of this token's groups that needs a light and has none. */
function darkness(game) {
  const { groups, lights } = game.session;
  const burning = lights.filter(({ state }) => state === "burning");
  const notice = (text, offer) =>
    h("div.darkness", h("p", text), offer && actionButton(game, offer, offer.label, "primary"));
  if (!groups.length) return !burning.length && notice("No light burns.");
  const offers = game.offered("kindleLight");
  return game.ownGroups.map((group) => {
    const { name, areaId, outside, characterIds } = group;
    const { lit, dim } = game.area(areaId) ?? {};
    const bright = characterIds.some((id) => game.character(id).vision === "bright");
    const lighted = outside || lit || dim || bright || burning.some((each) => isWith(group, each));
    if (lighted || !characterIds.length) return null;
    const offer = offers.find(({ input }) => characterIds.includes(input.characterId));
    return notice(groups.length > 1 ? `${name}: no light burns.` : "No light burns.", offer);
  });
}

/** A gust must be told where, if people are in several places. */
const gust = (game) =>
  game.session.groups.length > 1
    ? formButton(game, "Gust…", "gust")
    : actionButton(game, { procedure: "gust", input: {}, label: "Gust" });

export function lightsPanel(game) {
  const { groups, timers } = game.session;
  const anothers = (light) =>
    groups.some((each) => isWith(each, light)) &&
    !game.ownGroups.some((each) => isWith(each, light));
  const lights = game.session.lights.filter((light) => !anothers(light));
  const refillable = (light) =>
    game.offered("refuelLight").some((a) => a.input.lightId === light.id);
  const worthShowing = (light) => light.state !== "spent" || refillable(light);
  const more = [
    kindling(game),
    game.isReferee &&
      h(
        "div.row",
        formButton(game, "Other light…", "kindleLight"),
        formButton(game, "Timer…", "startTimer"),
        lights.some(({ state }) => state === "burning") && gust(game),
      ),
  ];
  return [
    h("h2", "Light"),
    lights.filter(worthShowing).map((light) => lightGauge(game, light)),
    darkness(game),
    timers.map((timer) => timerGauge(game, timer)),
    fold(game.isReferee ? "Light another, or time a spell" : "Light another", more),
  ];
}
