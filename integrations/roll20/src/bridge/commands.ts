/** `!linkboy …`. The service decides what each token may do, so nothing here asks who is calling. */

import type { Game, LightView, SessionView } from "@linkboy/sdk";

import { amount, atDoor, character, characterIds, counted, json, refuseLeftOver } from "./words.js";

/** What it gives, if it is text, is the reply. Events reach chat by the log. */
type Run = (game: Game, words: string, session: SessionView) => Promise<unknown> | string;

function together(name: "listen" | "forceDoor"): Run {
  return (game, words, session) => {
    const [who, door] = atDoor(words);
    return game[name]({ characterIds: characterIds(session, who), ...door });
  };
}

function alone(name: "openDoor" | "shutDoor" | "spikeDoor" | "removeSpike"): Run {
  return (game, words, session) => {
    const [who, door] = atDoor(words);
    return game[name]({ characterId: character(session, who).id, ...door });
  };
}

function kindle(kind: string): Run {
  return (game, who, session) =>
    game.kindleLight({ characterId: character(session, who).id, kind });
}

function lightId(session: SessionView, who: string, state: LightView["state"]): string {
  const { id, name } = character(session, who);
  const light = session.lights.find((it) => it.holderId === id && it.state === state);
  if (!light) throw new Error(`${name} has no ${state} light.`);
  return light.id;
}

const COMMANDS: Record<string, [usage: string, run: Run]> = {
  status: ["", (_game, _words, session) => status(session)],
  torch: ["NAME", kindle("torch")],
  lantern: ["NAME", kindle("lantern")],
  douse: ["NAME", (game, who, it) => game.douseLight({ lightId: lightId(it, who, "burning") })],
  relight: ["NAME", (game, who, it) => game.relightLight({ lightId: lightId(it, who, "doused") })],
  listen: ["NAMES at DOOR", together("listen")],
  force: ["NAMES at DOOR", together("forceDoor")],
  open: ["NAME at DOOR", alone("openDoor")],
  shut: ["NAME at DOOR", alone("shutDoor")],
  spike: ["NAME at DOOR", alone("spikeDoor")],
  unspike: ["NAME at DOOR", alone("removeSpike")],
  move: [
    "FEET",
    (game, words) => {
      const [before, { exitId }] = atDoor(words);
      if (!exitId) return game.move({ feet: amount(words, "feet") });
      refuseLeftOver(before);
      return game.move({ exitId });
    },
  ],
  search: [
    "FEET NAMES",
    (game, words, session) => {
      const [feet, who] = counted(words, "feet");
      return game.search({ feet, characterIds: characterIds(session, who) });
    },
  ],
  rest: ["", (game) => game.rest()],
  flee: ["", (game) => game.flee()],
  note: ["TEXT", (game, text) => game.note({ text })],
  secret: ["TEXT", (game, text) => game.note({ text, secret: true })],
  turn: ["TURNS", (game, words) => game.passTime({ turns: words ? amount(words, "Turns") : 1 })],
  pause: ["", (game) => game.pause()],
  resume: ["", (game) => game.resume()],
  encounter: ["", (game) => game.startEncounter()],
  dismiss: ["", (game) => game.dismissEncounter()],
  end: ["", (game) => game.endEncounter()],
  undo: ["", (game) => game.undo()],
  redo: ["", (game) => game.redo()],
  do: ["PROCEDURE JSON", anyProcedure],
};

export const USAGES = Object.entries(COMMANDS).map(([name, [usage]]) => `${name} ${usage}`.trim());

/** The first word, in lower case, and the rest. */
export function split(line: string): [string, string] {
  const [, name = "", words = ""] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  return [name.toLowerCase(), words];
}

export async function runCommand(game: Game, line: string): Promise<string | undefined> {
  const [name, words] = split(line);
  const command = Object.hasOwn(COMMANDS, name) && COMMANDS[name];
  if (!command) throw new Error("There is no such command. Try !linkboy help.");
  const [usage, run] = command;
  if (!usage) refuseLeftOver(words);
  const reply = await run(game, words, await game.getSession());
  return typeof reply === "string" ? reply : undefined;
}

/** Procedures only: the other operations would put tokens or the whole game into chat. */
async function anyProcedure(game: Game, words: string): Promise<void> {
  const [wanted, input] = split(words);
  const { procedures } = await game.getActions();
  const procedure = procedures.find((it) => it.toLowerCase() === wanted);
  if (!procedure) throw new Error(`You may do: ${procedures.join(", ")}.`);
  await game.runAction({ procedure, input: { ...json(input) } });
}

function status({ clock, lights, characters, encounter, referee }: SessionView): string {
  const paused = clock.mode === "realtime" && !clock.running;
  const burning = lights
    .filter((it) => it.state === "burning")
    .map(({ kind, holderId, remainingSeconds, band }) => {
      const holder = characters.find((it) => it.id === holderId);
      const left = remainingSeconds === null ? band : `${Math.ceil(remainingSeconds / 60)} min`;
      return `${holder ? `${holder.name}'s` : "A dropped"} ${kind}: ${left ?? "burning"}.`;
    });
  return [
    `Turn ${clock.turn}${paused ? ", paused" : ""}.`,
    ...(burning.length ? burning : ["No light."]),
    ...(encounter ? ["In an encounter."] : []),
    ...(referee?.encounters.some((it) => it.stage === "pending") ? ["An encounter waits."] : []),
  ].join(" ");
}
