// Load for boardgame.js, which takes moves only over Socket.IO, and one match to a socket.
// For each line of input, it moves for that many seconds and prints what it counted.
// Usage: node boardgame-load.js PORT SETUP_JSON MATCHES IN_FLIGHT
import assert from "node:assert/strict";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { openMatch } from "./lobby.js";

const [port, setup, matches, inFlight] = process.argv.slice(2);

async function passTime(match) {
  match.move("passTime", 1);
  const answer = await once(match.sockets[0], "update");
  const { clock, lights } = answer[1].G;
  assert.equal(clock.elapsedSeconds, match.moves);
  assert(lights.every((light) => light.remainingSeconds > 0));
  return answer;
}

const waiting = [];
while (waiting.length < Number(matches)) waiting.push(await openMatch(port, "delve", JSON.parse(setup), 1));

for await (const line of createInterface(process.stdin)) {
  const began = performance.now();
  let count = 0;
  let answer;
  async function keepMoving() {
    while (performance.now() - began < 1000 * Number(line)) {
      const match = waiting.shift();
      answer = await passTime(match);
      waiting.push(match);
      count++;
    }
  }
  await Promise.all(Array.from({ length: Number(inFlight) }, keepMoving));
  const seconds = (performance.now() - began) / 1000;
  console.log(JSON.stringify({ count, seconds, size: count * JSON.stringify(answer).length }));
}
process.exit();
