// One game as one token sees it, kept up to date.

import { follow, getJson, post, request } from "./api.js";
import { dashed, spaced } from "./words.js";

export const LOG_PAGE = 200;
const RETRY_MS = 2000;

export class Game extends EventTarget {
  session = null;
  map = { areas: [], exits: [], doors: [] };
  drawing = "";
  actions = [];
  procedures = [];
  /** The referee's only. */
  rules = null;
  loaded = false;
  connected = false;
  /** The log was asked for from here on. */
  logStart = 0;

  #receivedAt = 0;
  #cursor = null;
  #viewsFetched = null;
  #drawn = null;
  #areas = new Map();

  constructor(id, token) {
    super();
    this.id = id;
    this.token = token;
    this.path = `v1/sessions/${encodeURIComponent(id)}`;
  }

  get isReferee() {
    return this.session.you.role === "referee";
  }

  /** Seconds that a running clock has moved since the last view. The device's time may be wrong. */
  get drift() {
    return this.session.clock.running ? Math.max(0, Date.now() - this.#receivedAt) / 1000 : 0;
  }

  get now() {
    return this.session.clock.elapsedSeconds + this.drift;
  }

  character = (id) => this.session.characters.find((each) => each.id === id);
  nameOf = (id) => this.character(id)?.name ?? "Someone";
  area = (id) => this.#areas.get(id);
  exit = (id) => this.map.exits.find((each) => each.id === id);
  offered = (...procedures) => this.actions.filter((each) => procedures.includes(each.procedure));

  lightName(light) {
    const kind = spaced(light.kind);
    return light.holderId ? `${this.nameOf(light.holderId)}’s ${kind}` : `${kind} on the floor`;
  }

  request = (path, options) => request(this.path + path, { token: this.token, ...options });
  get = (path) => getJson(this.path + path, this.token);
  post = (path, body) => post(this.path + path, this.token, body);

  /** Runs a procedure. A refusal that the referee may waive has an `overrule()`. */
  async run(procedure, input = {}) {
    try {
      const outcome = await this.post(`/${dashed(procedure)}`, input);
      await this.#accept(outcome.session);
      return outcome;
    } catch (error) {
      if (error.overrulable && this.isReferee) {
        error.overrule = () => this.run(procedure, { ...input, overrule: true });
      }
      throw error;
    }
  }

  /** Follows the game until the token or the game is gone. `admit(session)` may throw sooner. */
  follow(admit) {
    return follow({
      open: async (signal) => {
        if (this.#cursor === null) {
          const session = await this.get("");
          admit(session);
          this.#cursor = this.logStart = Math.max(0, session.version - LOG_PAGE);
        }
        return this.request(`/stream?after=${this.#cursor}`, { signal });
      },
      heard: (event, data) => {
        if (event === "entry") {
          this.#cursor = data.version;
          this.#tell("entry", data);
        } else if (event === "session") {
          // A connection's first view stands even if it is older, as after a restore from backup.
          const first = !this.connected;
          this.connected = true;
          this.#accept(data, first);
        }
      },
      lost: () => {
        this.connected = false;
        this.#tell("change");
      },
    });
  }

  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** Settles once the actions and the map fit the session. The slower drawing follows by itself. */
  #accept(session, always = false) {
    const newer = always || session.version > this.session.version;
    if (newer || session.version === this.session.version) {
      this.session = session;
      this.#receivedAt = Date.now();
    }
    if (newer) {
      this.#viewsFetched = this.#fetchViews();
      this.#viewsFetched.then(this.#fetchDrawing);
    }
    return this.#viewsFetched;
  }

  #fetchViews = this.#refresher(async () => {
    const [{ actions, procedures }, map, rules] = await Promise.all([
      this.get("/actions"),
      this.get("/map"),
      this.isReferee ? this.get("/rules") : null,
    ]);
    Object.assign(this, { actions, procedures, map, rules, loaded: true });
    this.#areas = new Map(map.areas.map((area) => [area.id, area]));
  });

  #fetchDrawing = this.#refresher(async () => {
    const { characters, lights } = this.session;
    const burning = lights.filter(({ state }) => state === "burning");
    const drawn = JSON.stringify([
      this.map,
      characters.map(({ id, name, partyId, areaId }) => [id, name, partyId, areaId]),
      burning.map(({ holderId, areaId }) => [holderId, areaId]),
    ]);
    // The drawing shows nothing else, and most commands change none of it.
    if (drawn === this.#drawn) return;
    const { version } = this.session;
    this.drawing = await (await this.request("/map.svg")).text();
    this.#drawn = version === this.session.version ? drawn : null;
  });

  /** Runs one `load` at a time, however fast the game moves, and one more if it moved meanwhile. */
  #refresher(load) {
    let wanted, running;
    const run = async () => {
      while (wanted) {
        wanted = false;
        try {
          await load();
          this.#tell("change");
        } catch {
          // If the connection is lost, the stream says so, and refreshes once it is back.
          setTimeout(() => this.connected && refresh(), RETRY_MS);
        }
      }
      running = null;
    };
    const refresh = () => {
      wanted = true;
      return (running ??= run());
    };
    return refresh;
  }
}
