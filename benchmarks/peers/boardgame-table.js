// Tables of six screens for boardgame.js. For each line of input, each table makes that many
// moves, each once all its screens have the last. Then it prints what it counted.
// Usage: node boardgame-table.js PORT GAME SETUP_FILE TABLES
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { openMatch } from "./lobby.js";

const SCREENS = 6;
const [port, game, file, count] = process.argv.slice(2);
const { setup, walk } = JSON.parse(readFileSync(file, "utf8"));
const message = game === "table" ? "update" : "patch";

async function command(table) {
  const heard = Promise.all(table.sockets.map((socket) => once(socket, message)));
  if (table.moves % 2) table.move("passTime", 1);
  else table.move("move", walk[(table.moves / 2) % walk.length]);
  const updates = await heard;
  for (const update of updates) assert.equal(update[1]._stateID ?? update[2], table.moves);
  return updates;
}

const tables = [];
while (tables.length < Number(count)) tables.push(await openMatch(port, game, setup, SCREENS));

for await (const line of createInterface(process.stdin)) {
  const began = performance.now();
  let last;
  async function play(table) {
    for (let n = 0; n < Number(line); n++) last = await command(table);
  }
  await Promise.all(tables.map(play));
  const seconds = (performance.now() - began) / 1000;
  const count = tables.length * Number(line);
  console.log(JSON.stringify({ count, seconds, size: count * JSON.stringify(last).length }));
}
process.exit();
