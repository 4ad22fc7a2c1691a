// A stand-in for the sandbox in which Roll20 runs Mods.

const handlers = {};
const objects = [];
const fire = (name, value) => (handlers[name] ?? []).forEach((handler) => handler(value));
const socket = new WebSocket(`ws://${location.host}/socket/mod`);

function createObj(type, properties) {
  const id = properties.id ?? `object${objects.length}`;
  const values = { type, ...properties };
  const plain = (key) => key.replace(/^_/, "");
  for (const [key, value] of Object.entries(values)) values[plain(key)] = value;
  const set = (changes) => Object.assign(values, changes);
  objects.push({ id, values, get: (key) => values[plain(key)] ?? "", set });
  fire(`add:${type}`, objects.at(-1));
  return objects.at(-1);
}

const findObjs = (wanted) =>
  objects.filter((each) => Object.entries(wanted).every(([key, value]) => each.get(key) === value));

Object.assign(globalThis, {
  createObj,
  findObjs,
  state: {},
  getObj: (type, id) => findObjs({ type }).find((each) => each.id === id),
  on: (name, handler) => (handlers[name] ??= []).push(handler),
  playerIsGM: (id) => ["ann", "ben"].includes(id),
  sendChat(who, text) {
    const playerid = who.startsWith("player|") ? who.slice("player|".length) : "API";
    socket.send(JSON.stringify({ text, playerid, who: playerid }));
  },
});

const dark = {
  emits_bright_light: false,
  bright_light_distance: 0,
  emits_low_light: false,
  low_light_distance: 0,
};
createObj("character", { id: "c1", name: "Mira" });
createObj("page", { id: "crypt", scale_units: "ft" });
createObj("graphic", { id: "mira", name: "The elf", represents: "c1", pageid: "crypt", ...dark });
createObj("graphic", { id: "tam", name: "Tam", pageid: "crypt", ...dark });

socket.onmessage = ({ data }) => JSON.parse(data).forEach((each) => fire("chat:message", each));
await new Promise((resolve) => (socket.onopen = resolve));
await import("/linkboy-mod.js");
fire("ready");
globalThis.loaded = true;
