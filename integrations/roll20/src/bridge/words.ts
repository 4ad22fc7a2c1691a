/** Reads what follows a command's name. */

import type { CharacterView, SessionView } from "@linkboy/sdk";

/** By name or id in any case, or by the start of a name if only one fits. */
export function character(session: SessionView, words: string): CharacterView {
  const wanted = words
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .toLowerCase();
  const { characters } = session;
  const names = (list: CharacterView[]) => list.map((it) => it.name).join(", ") || "nobody";
  if (!wanted) throw new Error(`Say who: ${names(characters)}.`);
  const exact = characters.filter((it) => [it.name, it.id].some((x) => x.toLowerCase() === wanted));
  const partial = characters.filter((it) => it.name.toLowerCase().startsWith(wanted));
  const [found, ...others] = exact.length ? exact : partial;
  if (!found)
    throw new Error(`Nobody is called "${words.trim()}". There are ${names(characters)}.`);
  if (others.length) throw new Error(`"${words.trim()}" could be ${names([found, ...others])}.`);
  return found;
}

/** A list with commas. An empty one is all of the table's party who can act in the dungeon. */
export function characterIds(session: SessionView, words: string): string[] {
  const whole = session.characters.find((it) => it.name === words.trim());
  if (whole) return [whole.id];
  const names = words.split(",").filter((it) => it.trim());
  if (names.length) return names.map((name) => character(session, name).id);
  return session.characters
    .filter((it) => it.partyId === session.parties[0]?.id && it.status === "active" && !it.outside)
    .map((it) => it.id);
}

/** `Mira, Tam at the oak door` has a door; `Mira via north` has an exit of the game's map. */
export function atDoor(words: string): [string, { door?: string; exitId?: string }] {
  const [, who = words, how, where = ""] =
    /^(.*?)(?:^|\s)(at|via)(?:\s+(.*))?$/is.exec(words) ?? [];
  if (!where) return [who, {}];
  return [who, how?.toLowerCase() === "via" ? { exitId: where } : { door: where.toLowerCase() }];
}

const UNITS = { feet: /^(feet|foot|ft\.?)(\s+|$)/i, Turns: /^turns?(\s+|$)/i };
type Unit = keyof typeof UNITS;

/** The number that the words begin with, and what follows it and its unit. */
export function counted(words: string, unit: Unit): [number, string] {
  const [, digits, rest = ""] = /^(\d+(?:\.\d+)?)(?:\s+(.*))?$/s.exec(words) ?? [];
  if (!digits) throw new Error(`Begin with the number of ${unit}.`);
  return [Number(digits), rest.replace(UNITS[unit], "")];
}

/** A number, with no more than its unit. */
export function amount(words: string, unit: Unit): number {
  const [number, rest] = counted(words, unit);
  refuseLeftOver(rest);
  return number;
}

/** To pass over them would do something other than was asked, as for `turn 2 hours`. */
export function refuseLeftOver(words: string): void {
  if (words) throw new Error(`This command cannot use "${words}". Try !linkboy help.`);
}

export function json(words: string): object {
  try {
    return JSON.parse(words || "{}") as object;
  } catch {
    throw new Error('The input must be JSON, such as {"turns": 1}.');
  }
}
