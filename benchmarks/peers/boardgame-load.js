// Load for boardgame.js, which takes moves only over Socket.IO, and one match to a socket.
// For each line of input, it moves for that many seconds and prints what it counted.
// Usage: node boardgame-load.js PORT SETUP_JSON MATCHES IN_FLIGHT
import assert from "node:assert/strict";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { io } from "socket.io-client";

const [port, setup, matches, inFlight] = process.argv.slice(2);
const server = `http://127.0.0.1:${port}`;

async function lobby(path, body) {
  const response = await fetch(`${server}/games/delve/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  assert.equal(response.status, 200);
  return response.json();
}

async function openMatch() {
  const { matchID } = await lobby("create", { numPlayers: 1, setupData: JSON.parse(setup) });
  const { playerCredentials } = await lobby(`${matchID}/join`, { playerID: "0", playerName: "Referee" });
  const socket = io(`${server}/delve`, { transports: ["websocket"], forceNew: true });
  socket.emit("sync", matchID, "0", playerCredentials, 1);
  await once(socket, "sync");
  return { id: matchID, credentials: playerCredentials, socket, moves: 0 };
}

async function passTime(match) {
  const payload = { type: "passTime", args: [1], playerID: "0", credentials: match.credentials };
  match.socket.emit("update", { type: "MAKE_MOVE", payload }, match.moves, match.id, "0");
  const answer = await once(match.socket, "update");
  const { clock, lights } = answer[1].G;
  assert.equal(clock.elapsedSeconds, ++match.moves);
  assert(lights.every((light) => light.remainingSeconds > 0));
  return answer;
}

const waiting = [];
while (waiting.length < Number(matches)) waiting.push(await openMatch());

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
