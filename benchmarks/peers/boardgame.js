// The ready-made peer, on its own server: the baseline's `passTime`, and a table with a live map.
// Usage: node boardgame.js PORT REDIS_URL
import { Async } from "boardgame.io/dist/cjs/internal.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import Redis from "ioredis";

const [port, redisUrl] = process.argv.slice(2);
const redis = new Redis(redisUrl, { enableAutoPipelining: true });

// boardgame.io ships no Redis storage. This is the least that its interface asks for.
class RedisStorage extends Async {
  async connect() {}

  async createMatch(id, { initialState, metadata }) {
    const state = JSON.stringify(initialState);
    await redis.hset(`match:${id}`, { state, initialState: state, metadata: JSON.stringify(metadata) });
  }

  async setState(id, state, deltalog) {
    await Promise.all([
      redis.hset(`match:${id}`, "state", JSON.stringify(state)),
      redis.rpush(`log:${id}`, deltalog.map((entry) => JSON.stringify(entry))),
    ]);
  }

  async setMetadata(id, metadata) {
    await redis.hset(`match:${id}`, "metadata", JSON.stringify(metadata));
  }

  async fetch(id, { log, ...wanted }) {
    const fields = Object.keys(wanted);
    const values = await redis.hmget(`match:${id}`, fields);
    const found = Object.fromEntries(fields.map((field, n) => [field, JSON.parse(values[n]) ?? undefined]));
    if (log) found.log = (await redis.lrange(`log:${id}`, 0, -1)).map((entry) => JSON.parse(entry));
    return found;
  }
}

function passTime({ G: { clock, lights } }, seconds) {
  clock.elapsedSeconds += seconds;
  clock.turn = Math.floor(clock.elapsedSeconds / 600) + 1;
  for (const light of lights) light.remainingSeconds = Math.max(0, light.remainingSeconds - seconds);
}

function move(context, areaId) {
  for (const character of context.G.characters) character.areaId = areaId;
  passTime(context, 75);
}

const setUp = (remainingSeconds) => (_, { characters, dungeon }) => ({
  clock: { elapsedSeconds: 0, turn: 1 },
  characters,
  lights: characters.slice(0, 3).map((holder, n) => (
    { id: `torch-${n}`, kind: "torch", holderId: holder.id, state: "burning", remainingSeconds }
  )),
  dungeon,
});

const delve = {
  name: "delve",
  // Its undo keeps a whole copy of the game for each move of a turn, so it would slow without end.
  disableUndo: true,
  setup: setUp(3600),
  playerView: ({ G: { clock, characters, lights } }) => ({ clock, characters, lights }),
  moves: { passTime },
};

const withoutNotes = ({ notes, ...area }) => area;

// Every seat sees the map, and all but the referee's see it without its notes.
const table = {
  ...delve,
  name: "table",
  setup: setUp(1e6),
  playerView({ G, playerID }) {
    if (playerID === "0") return G;
    return { ...G, dungeon: { ...G.dungeon, areas: G.dungeon.areas.map(withoutNotes) } };
  },
  moves: { passTime, move },
};

const games = [delve, table, { ...table, name: "table-patched", deltaState: true }];
const server = Server({ games, db: new RedisStorage(), origins: [] });
// It has no option for the host, but hands `port` to Node's `listen` as it is.
await server.run({ port: { port: Number(port), host: "127.0.0.1" } });
