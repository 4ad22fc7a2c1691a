// Does what each line of standard input says through the SDK, and prints what came of it.
import { createInterface } from "node:readline";

import { Linkboy, Refusal, Unreachable, WrongFaces } from "@linkboy/sdk";

const [mode, settings] = process.argv.slice(2);
const { url, id, token, retries, timeout } = JSON.parse(settings);
if (mode === "polling") {
  // As in React Native.
  delete Response.prototype.body;
  delete globalThis.crypto;
}
const linkboy = new Linkboy(url, { retries, timeoutMs: timeout * 1000 });
let game = linkboy.game(id, token);
const say = (message) => console.log(JSON.stringify(message));

const orders = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function rollDice(roll, question) {
  say({ question });
  return JSON.parse((await orders.next()).value).faces;
}

function failure(error) {
  if (error instanceof Unreachable) return { unreachable: error.idempotencyKey };
  if (error instanceof WrongFaces) return { wrongFaces: error.message };
  if (error instanceof TypeError) return { mistake: error.message };
  if (!(error instanceof Refusal)) throw error;
  const { status, code, detail, errors, overrulable, remedy, roll } = error;
  const fields = errors.map((each) => each.field);
  return { refusal: { status, code, detail, fields }, more: { overrulable, remedy, roll } };
}

const withRolls = (error) => ({ ...failure(error), rolls: error.rolls });

async function call({ name, input, key, realDice }) {
  const options = { idempotencyKey: key ?? undefined, rollDice: realDice ? rollDice : undefined };
  if (name === "addFiles") return game.addFiles([new File([input.file], "a.txt")], {}, options);
  if (name === "runAction") return game.runAction(input.action, input.extras, options);
  if (name === "getPicture") return [...new Uint8Array(await (await game[name](input)).arrayBuffer())];
  if (name in game) return game[name](input, options);
  if (name === "listRulesets") return linkboy.listRulesets();
  if (name === "convertDungeon") return linkboy.convertDungeon(input.file, {}, options);
  return linkboy[name](input.file ?? input.id ?? input, options);
}

let last;
for await (const line of orders) {
  const order = JSON.parse(line);
  if (order.do === "open") {
    game = linkboy.game(order.id, order.token);
  } else if (order.do === "call") {
    say(await call(order).then((result) => ({ result: (last = result) }), withRolls));
  } else if (order.do === "secondsLeft") {
    say((last.session ?? last).lights.map(game.secondsLeft));
  } else {
    let before;
    const live = game.live({
      after: order.after ?? undefined,
      stallMs: order.stall * 1000,
      views: order.views ?? undefined,
      pollMs: order.views && mode === "polling" ? 50 : undefined,
      onSession(session) {
        const { cursor, map = null, actions = null } = live;
        const newAreas = map?.areas.filter((it) => !before?.areas.includes(it)).map(({ id }) => id);
        const left = session.lights.map(game.secondsLeft);
        say({ session, cursor, map, actions, newAreas, left });
        before = map;
      },
      onEntry: (entry) => say({ entry, cursor: live.cursor, keptVersion: live.session.version }),
      onStatus: (status) => status === "reconnecting" && say({ reconnecting: true }),
      onError: (error) => say(failure(error)),
    });
  }
}
