/** What the bridge and the Mod both know. */

import type { Glow } from "@linkboy/tabletop/lights";

export const COMMAND = /^!linkboy(?:\s+|$)/i;
export const SET_LIGHTS = "!linkboy-lights ";
export const MAKE_MACROS = "!linkboy-macros";

/** Every character who carries a burning light. */
export type Bearers = (Glow & { name: string })[];

/** Numeric entities in one pass, on one line: Roll20 sends each line as a message of its own. */
export function asText(text: string): string {
  return text
    .replace(/[\s\u0085]+/g, " ")
    .replace(/[[\]{}()<>"'%@&?#*`$\\]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

const SELECTED = "@{selected|token_name}";

/** A message that begins with `!` never reaches a browser, so these are whispered to the GM's. */
export const MACROS = [
  { name: "Status", command: "status", shared: true },
  { name: "Torch", command: `torch ${SELECTED}`, shared: true },
  { name: "Listen", command: `listen ${SELECTED} at ?{Which door}`, shared: true },
  { name: "Force", command: `force ${SELECTED} at ?{Which door}`, shared: true },
  { name: "Spike", command: `spike ${SELECTED} at ?{Which door}`, shared: true },
  { name: "Turn", command: "turn", shared: false },
  { name: "Undo", command: "undo", shared: false },
].map(({ name, command, shared }) => ({
  name: `Linkboy-${name}`,
  action: `/w gm !linkboy ${command}`,
  shared,
}));
