// For each line of input, lets a second pass in each game, one call at a time, and prints the count.
// Usage: node typescript-sdk.mjs URL GAMES_JSON sdk|fetch
import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { Linkboy } from "../sdk/typescript/dist/index.js";

const [url, games, way] = process.argv.slice(2);
const linkboy = new Linkboy(url);

const ways = {
  sdk(id, token) {
    const game = linkboy.game(id, token);
    return () => game.passTime({ seconds: 1 });
  },
  fetch: (id, token) => async () => {
    const response = await fetch(`${url}/v1/sessions/${id}/pass-time`, {
      method: "POST",
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify({ seconds: 1 }),
    });
    return response.json();
  },
};
const calls = JSON.parse(games).map(([id, token]) => ways[way](id, token));

for await (const _ of createInterface(process.stdin)) {
  for (const call of calls) assert.equal((await call()).events.at(-1).type, "time.passed");
  console.log(calls.length);
}
