// Ready-made actions as buttons, and what happens when one is pressed.

import { recall, remember } from "./device.js";
import { askForDice, purposesOf } from "./dice.js";
import { $, button, h } from "./dom.js";
import { dotted, duration, outcomeName, percent } from "./words.js";

/** A double click on anything else would act twice: through a door, and back again. */
const REPEATABLE = ["passTime", "undo", "redo"];

export let realDice = recall("realDice", false);

export function useRealDice(on) {
  realDice = on;
  remember("realDice", on);
}

/** Does one thing at a time, and shows what it throws. */
export async function attempt(action) {
  const main = $("main");
  if (main.ariaBusy === "true") return;
  main.ariaBusy = "true";
  const dismiss = () => $("#refusal").replaceChildren();
  dismiss();
  try {
    await action();
  } catch (error) {
    $("#refusal").append(
      h("span", error.message),
      error.overrule ? button("Overrule", () => attempt(error.overrule)) : "",
      button("×", dismiss, { class: "quiet", "aria-label": "Dismiss" }),
    );
  } finally {
    main.ariaBusy = "false";
  }
}

export function perform(game, action) {
  attempt(async () => {
    const purposes = realDice && game.isReferee ? await purposesOf(game, action) : [];
    if (purposes.length) askForDice(game, action, purposes);
    else await game.run(action.procedure, action.input);
  });
}

function terms(game, { seconds, spends, odds = [] }) {
  const cost = spends ?? (seconds && duration(seconds, game.session.clock.turnSeconds));
  return dotted(
    cost,
    odds.map(({ outcome, probability }) => `${percent(probability)} ${outcomeName(outcome)}`),
  );
}

/** `label` may be short where a heading says the rest. */
export function actionButton(game, action, label = action.label, style = "") {
  const { procedure, input, odds = [] } = action;
  const small = terms(game, action);
  const onclick = (event) => {
    if (event.detail < 2 || REPEATABLE.includes(procedure)) perform(game, action);
  };
  return button([h("span", label), small && [" ", h("small", small)]], onclick, {
    class: `action ${style}`,
    title: dotted(
      action.label,
      odds.map((each) => each.chance),
    ),
    "data-key": procedure + JSON.stringify(input),
  });
}
