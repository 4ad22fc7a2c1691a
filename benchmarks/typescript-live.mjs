// Follows one game. For each line of input, does that step and prints the CPU seconds since the last.
// Usage: node typescript-live.mjs URL ID TOKEN
import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { Linkboy } from "../sdk/typescript/dist/index.js";

const [url, id, token] = process.argv.slice(2);
const game = new Linkboy(url).game(id, token);
let live, fresh, wake;

async function reach(version) {
  while (!(live.session?.version >= version)) await new Promise((resolve) => (wake = resolve));
}

const steps = {
  start() {},
  async open() {
    live?.close();
    live = game.live({ onSession: () => wake?.() });
    await reach(0);
  },
  reach: (version) => reach(Number(version)),
  async read() {
    [fresh] = await Promise.all([game.getMap(), game.getActions(), game.getSession()]);
  },
  check: () => assert.deepEqual(live.map, fresh),
};

let before = process.cpuUsage();
for await (const line of createInterface(process.stdin)) {
  const [step, version] = line.split(" ");
  await steps[step](version);
  const { user, system } = process.cpuUsage(before);
  console.log((user + system) / 1e6);
  before = process.cpuUsage();
}
