/** The userscript: who said what, and where the answer goes. */

import { explain, refereesLink } from "@linkboy/tabletop";

import { COMMAND, MACROS, MAKE_MACROS } from "../protocol.js";
import { Bridge, lightsMessage } from "./bridge.js";
import * as chat from "./chat.js";
import { runCommand, split, USAGES } from "./commands.js";
import { load, save } from "./storage.js";

const HELP = `Say !linkboy and one of: ${USAGES.join(" · ")}.`;

let bridge: Bridge | undefined;
let queue = Promise.resolve();

/** Commands run in the order in which they were given. */
function enqueue(work: () => Promise<void>): void {
  queue = queue.then(work).catch(console.error);
}

function follow(): void {
  const saved = load();
  bridge?.close();
  bridge = saved ? new Bridge(saved, (said) => enqueue(() => heard(said))) : undefined;
}

/** The link is asked for in a box of its own, as chat would keep it. */
async function connect(given: string): Promise<void> {
  const text = given || prompt("Paste the referee's link from Linkboy.");
  if (!text) return;
  const { link, session } = await refereesLink(text);
  save({ link, told: session.version });
  follow();
}

function disconnect(): void {
  save(null);
  follow();
  chat.send(lightsMessage([]));
  chat.whisper("Disconnected. This browser has forgotten the link.");
}

function macros(): void {
  chat.send(MAKE_MACROS);
  chat.whisper("The Mod makes these macros. Without it, copy them into Collections.");
  for (const { name, action } of MACROS) chat.whisper(`${name} is ${action}`);
}

async function asReferee(line: string): Promise<void> {
  const [name] = split(line);
  if (name === "" || name === "help")
    return chat.whisper(`${HELP} Also connect, disconnect, macros.`);
  if (name === "macros") return macros();
  if (!bridge) throw new Error("No game yet. Type !linkboy connect.");
  const reply = await runCommand(bridge.referee, line);
  if (reply) chat.whisper(reply);
}

async function typed(text: string): Promise<void> {
  const line = text.replace(COMMAND, "");
  const [name, words] = split(line);
  try {
    if (name === "connect" && COMMAND.test(text)) await connect(words);
    else if (givesAwayLink(text))
      throw new Error("That has the referee's link in it. It was not sent.");
    else if (name === "disconnect") disconnect();
    else await asReferee(line);
  } catch (error) {
    chat.whisper(explain(error));
  }
}

/** A macro or a player. What the players' token is told holds no secret, so it is said aloud. */
async function heard({ text, own }: chat.Said): Promise<void> {
  if (!COMMAND.test(text)) return;
  const line = text.replace(COMMAND, "");
  try {
    const lead = await bridge?.lead();
    if (!lead) return;
    if (own) return await asReferee(line);
    const asksHelp = ["", "help"].includes(split(line)[0]);
    const reply = asksHelp ? HELP : await runCommand(lead.players, line);
    if (reply) chat.announce(reply);
  } catch (error) {
    (own ? chat.whisper : chat.announce)(explain(error));
  }
}

function givesAwayLink(text: string): boolean {
  return /\/referee\/?#\S*token=/.test(text);
}

const waiting = setInterval(() => {
  if (!chat.isReady()) return;
  clearInterval(waiting);
  // A quick GM has connected already. A second bridge would race the first for the lead.
  if (!bridge) follow();
}, 250);

chat.onTyped(
  (text) => COMMAND.test(text) || givesAwayLink(text),
  (text) => enqueue(() => typed(text)),
);
