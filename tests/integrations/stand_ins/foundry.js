// A stand-in for the parts of Foundry's client API that the module uses. Open `/?user=ID`.

// Foundry is often served over plain HTTP, where a browser withholds these.
delete Crypto.prototype.subtle;
delete Crypto.prototype.randomUUID;

const userId = new URLSearchParams(location.search).get("user");
const randomID = () => Math.random().toString(36).slice(2).padEnd(16, "0");
const add = (parent, tag, properties = {}) =>
  parent.appendChild(Object.assign(document.createElement(tag), properties));
const [controls, chat, notices] = ["controls", "chat", "notices"].map((id) =>
  add(document.body, "div", { id }),
);

const hooks = {};
const Hooks = {
  on: (name, listener) => (hooks[name] ??= []).push(listener),
  once: (name, listener) => Hooks.on(name, listener),
  call: (name, ...values) => (hooks[name] ?? []).every((each) => each(...values) !== false),
  callAll: (name, ...values) => (hooks[name] ?? []).forEach((each) => each(...values)),
};

const socket = new WebSocket(`ws://${location.host}/socket/${userId}`);
const documents = new Map();
const waiting = new Map();
let active = [];

function write(action, uuid, data = null, options = {}) {
  const request = randomID();
  socket.send(JSON.stringify({ request, action, uuid, data, options }));
  return new Promise((resolve, reject) => waiting.set(request, { resolve, reject }));
}

function collection(kind, parent = null) {
  const all = () => [...documents.values()].filter((d) => d.kind === kind && d.parent === parent);
  return {
    get contents() {
      return all();
    },
    get active() {
      return all().find((each) => each.active);
    },
    get: (id) => all().find((each) => each.id === id),
    has: (id) => all().some((each) => each.id === id),
    find: (test) => all().find(test),
    filter: (test) => all().filter(test),
    [Symbol.iterator]: () => all().values(),
  };
}

class Document {
  constructor(uuid, data) {
    const path = uuid.split(".");
    [this.kind, this.id] = path.slice(-2);
    this.parent = documents.get(path.slice(0, -2).join(".")) ?? null;
    this.uuid = uuid;
    this.load(data);
  }
  load(data) {
    Object.assign(this, (this.source = data));
  }
  toObject() {
    return structuredClone({ _id: this.id, ...this.source });
  }
  getFlag(scope, key) {
    return this.flags?.[scope]?.[key];
  }
  setFlag(scope, key, value) {
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  unsetFlag(scope, key) {
    return this.setFlag(scope, `-=${key}`, null);
  }
  async update(data, options = {}) {
    if (Hooks.call(`preUpdate${this.kind}`, this, data, options, userId)) {
      return write("update", this.uuid, data, options);
    }
  }
  delete() {
    return write("delete", this.uuid);
  }
}

const kinds = {
  User: class extends Document {
    get isGM() {
      return this.role >= 3;
    }
    get active() {
      return active.includes(this.id);
    }
  },
  Actor: class extends Document {
    get hasPlayerOwner() {
      return Object.keys(this.ownership).length > 0;
    }
    testUserPermission(user) {
      return user.isGM || this.ownership[user.id] === 3;
    }
  },
  Scene: class extends Document {
    tokens = collection("Token", this);
    walls = collection("Wall", this);
    lights = collection("AmbientLight", this);
    createEmbeddedDocuments(kind, list) {
      const create = (data) => write("create", `${this.uuid}.${kind}.${randomID()}`, data);
      return Promise.all(list.map(create));
    }
  },
};
const build = (uuid, data) => new (kinds[uuid.split(".").at(-2)] ?? Document)(uuid, data);

class ChatMessage {
  constructor(data) {
    Object.assign(this, data);
  }
  static create(data, { keepId } = {}) {
    return write("create", `ChatMessage.${keepId ? data._id : randomID()}`, data);
  }
}

function postOne({ content, whisper = [] }) {
  if (whisper.length && !whisper.includes(userId)) return;
  const message = add(chat, "div", { innerHTML: content });
  // Foundry finds rolls and links in the text after the HTML is parsed.
  if (/\[\[.*\]\]|@\w+\[/.test(message.textContent)) message.append("ENRICHED");
}

const registered = {};
const stored = (name) => documents.get(`Setting.${name}`)?.value;
const settings = {
  register: (scope, key, config) => (registered[`${scope}/${key}`] = config),
  registerMenu(scope, key, { label, type, restricted }) {
    if (restricted && !game.user.isGM) return;
    add(controls, "button", { textContent: label, onclick: () => new type().render(true) });
  },
  get(scope, key) {
    const config = registered[`${scope}/${key}`];
    const local = () => JSON.parse(localStorage.getItem(`${scope}.${key}`));
    const value = config.scope === "client" ? local() : stored(`${scope}/${key}`);
    return structuredClone(value ?? config.default);
  },
  async set(scope, key, value) {
    const config = registered[`${scope}/${key}`];
    if (config.scope !== "client") return write("update", `Setting.${scope}/${key}`, { value });
    localStorage.setItem(`${scope}.${key}`, JSON.stringify(value));
    config.onChange?.(value);
  },
};

const game = {
  settings,
  modules: new Map([["linkboy", {}]]),
  world: { title: "Friday" },
  users: collection("User"),
  actors: collection("Actor"),
  scenes: collection("Scene"),
  tables: collection("RollTable"),
  messages: collection("ChatMessage"),
  get user() {
    return this.users.get(userId);
  },
  get paused() {
    return stored("core/paused");
  },
  togglePause(value, { broadcast } = {}) {
    documents.get("Setting.core/paused").value = value;
    if (broadcast) write("update", "Setting.core/paused", { value });
    Hooks.callAll("pauseGame", value);
  },
  time: {
    get worldTime() {
      return stored("core/time");
    },
    advance(seconds, options) {
      return write("update", "Setting.core/time", { value: this.worldTime + seconds }, options);
    },
  },
};

class ApplicationV2 {
  async render() {
    this.element ??= add(document.body, "section", { id: this.constructor.DEFAULT_OPTIONS.id });
    this._replaceHTML(await this._renderHTML({}, {}), this.element, {});
    return this;
  }
  async close() {
    this.element?.remove();
    this.element = undefined;
  }
}

const DialogV2 = {
  wait: ({ content, buttons }) =>
    new Promise((resolve) => {
      const dialog = add(document.body, "dialog", { innerHTML: content, open: true });
      for (const { action, label } of buttons) {
        const onclick = () => (dialog.remove(), resolve(action));
        add(dialog, "button", { textContent: label, onclick });
      }
    }),
};

const notify = (className) => (innerHTML) => add(notices, "p", { className, innerHTML });
Object.assign(globalThis, {
  Hooks,
  game,
  write,
  ChatMessage: Object.assign(ChatMessage, { implementation: ChatMessage }),
  canvas: { tokens: { controlled: [] } },
  CONST: { WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 } },
  foundry: { applications: { api: { ApplicationV2, DialogV2 } }, utils: { randomID } },
  ui: {
    chat: { postOne },
    notifications: { info: notify("info"), warn: notify("warn"), error: notify("error") },
  },
});

async function start(world) {
  for (const [uuid, data] of Object.entries(world)) documents.set(uuid, build(uuid, data));
  const manifest = await (await fetch("/modules/linkboy/module.json")).json();
  for (const file of manifest.styles) {
    add(document.head, "link", { rel: "stylesheet", href: `/modules/linkboy/${file}` });
  }
  for (const file of manifest.esmodules) await import(`/modules/linkboy/${file}`);
  Hooks.callAll("init");
  const sceneControls = { tokens: { tools: {} } };
  Hooks.callAll("getSceneControlButtons", sceneControls);
  for (const { title, onChange } of Object.values(sceneControls.tokens.tools)) {
    add(controls, "button", { textContent: title, onclick: onChange });
  }
  game.messages.contents.forEach(postOne);
  Hooks.callAll("ready");
  game.ready = true;
}

function apply({ action, uuid, data, options, result, userId: author }) {
  const before = documents.get(uuid)?.value;
  if (action === "delete") documents.delete(uuid);
  else if (documents.has(uuid)) documents.get(uuid).load(result);
  else documents.set(uuid, build(uuid, result));

  const [kind, id] = uuid.split(".").slice(-2);
  if (id === "core/time") {
    Hooks.callAll("updateWorldTime", data.value, data.value - before, options, author);
  } else if (id === "core/paused") {
    if (author !== userId) Hooks.callAll("pauseGame", data.value);
  } else if (kind === "Setting") registered[id]?.onChange?.(data.value);
  else if (kind === "ChatMessage" && action === "create") postOne(data);
  else Hooks.callAll(action + kind, documents.get(uuid), data, options, author);
}

async function receive(message) {
  active = message.active ?? active;
  if (message.world) return start(message.world);
  if (message.active) return Hooks.callAll("userConnected");
  if (message.error) return waiting.get(message.request).reject(new Error(message.error));
  apply(message);
  waiting.get(message.request)?.resolve(documents.get(message.uuid));
}

let received = Promise.resolve();
socket.onmessage = ({ data }) => {
  received = received.then(() => receive(JSON.parse(data))).catch(reportError);
};
