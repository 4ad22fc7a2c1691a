// House rules: the common ones as controls, and any other as JSON.

import { attempt } from "./commands.js";
import { ask, field, fold, h, select } from "./dom.js";

const YES_NO = [
  [true, "Yes"],
  [false, "No"],
];
const MINUTES = 60;

/** Each has its choices, or else is a number in some unit. */
const COMMON = {
  "wandering.enabled": ["Wandering checks", YES_NO],
  "wandering.ask": ["Ask me before wanderers arrive", YES_NO],
  "wandering.everyTurns": ["Turns between checks", 1],
  "rest.afterTurns": ["Turns before a rest is owed", 1],
  "clock.mode": [
    "Time passes",
    [
      ["turns", "By actions"],
      ["realtime", "With the real clock"],
    ],
  ],
  "light.shown": [
    "Players see a light’s",
    [
      ["exact", "Exact time left"],
      ["band", "Brightness only"],
      ["hidden", "Flame, and no more"],
    ],
  ],
  "light.kinds.torch.seconds": ["Minutes in a torch", MINUTES],
  "light.kinds.lantern.seconds": ["Minutes in a lantern", MINUTES],
  "doors.stuck": ["Doors are stuck", YES_NO],
  "doors.shut": ["Doors shut by themselves", YES_NO],
};

function control(value, kind) {
  if (Array.isArray(kind)) {
    const options = kind.map(([each, label]) => [JSON.stringify(each), label]);
    const node = select(options, JSON.stringify(value));
    return { node, read: () => JSON.parse(node.value) };
  }
  const limits = { min: 0, step: kind === 1 ? 1 : "any" };
  const shown = value && value / kind;
  const node = h("input", { type: "number", value: shown, placeholder: "never", ...limits });
  return { node, read: () => (node.value ? node.valueAsNumber * kind : null) };
}

function parsed(text) {
  try {
    return JSON.parse(text.trim() || "{}");
  } catch (error) {
    throw new Error(`The other rules are not JSON: ${error.message}`, { cause: error });
  }
}

async function showRules(game) {
  const rules = await game.get("/rules");
  const controls = Object.entries(COMMON).flatMap(([path, [label, kind]]) => {
    const keys = path.split(".");
    const value = keys.reduce((section, key) => section?.[key], rules);
    if (value === undefined) return [];
    const { node, read } = control(value, kind);
    return { keys, before: read(), read, node: field(label, node) };
  });
  const other = h("textarea", { placeholder: '{"doors": {"maxForcers": 2}}', spellcheck: "false" });
  async function save() {
    const houseRules = parsed(other.value);
    for (const { keys, before, read } of controls) {
      if (read() === before) continue;
      const section = keys.slice(0, -1).reduce((outer, key) => (outer[key] ??= {}), houseRules);
      section[keys.at(-1)] = read();
    }
    if (JSON.stringify(houseRules) !== "{}") await game.run("changeHouseRules", { houseRules });
  }
  const inForce = { tabindex: 0, role: "region", "aria-label": "The rules in force" };
  ask(
    "House rules",
    "Change the rules",
    save,
    h("p.hint", `${rules.name}. ${rules.credit}`),
    h(
      "div.fields",
      controls.map(({ node }) => node),
    ),
    fold(
      "Any other rule",
      field("Rules to lay over these, as JSON", other),
      h("pre", inForce, JSON.stringify(rules, null, 2)),
    ),
  );
}

export const openRules = (game) => attempt(() => showRules(game));
