// One game as one token sees it, kept up to date.

import { follow, post, request } from "./api.js";
import { Refresher } from "./refresher.js";
import { dashed, spaced } from "./words.js";

export const LOG_PAGE = 200;
const PATIENCE_MS = 15_000;
const NO_ACTIONS = { actions: [], procedures: [] };

const refereesAChase = ({ referee }) =>
  referee?.encounters.some(({ stage }) => stage === "pursuit");

/** Its views are replaced together, and then it sends "change". It sends "entry" for the log. */
export class Game extends EventTarget {
  /** Null until all the views have come. */
  session = null;
  map = null;
  actions = [];
  procedures = [];
  /** The rules of pursuit, for the referee in a chase. A dialog fetches the rules as it opens. */
  pursuit = null;
  /** The log was asked for from here on. */
  logStart = 0;

  #receivedAt = 0;
  #areas = new Map();
  /** The newest session that has come, which may still be waiting for the other views. */
  #latest = null;
  #views = new Refresher(() => this.#fetchViews());
  #streamLost = false;
  #viewsLost = false;

  constructor(id, token) {
    super();
    this.id = id;
    this.token = token;
    this.path = `v1/sessions/${encodeURIComponent(id)}`;
  }

  /** Whether what is on screen may have fallen behind. */
  get cutOff() {
    return this.#streamLost || this.#viewsLost;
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

  /** Those that this token plays or watches someone in. The referee has them all. */
  get ownGroups() {
    return this.session.groups.filter((each) => each.yours);
  }

  character = (id) => this.session.characters.find((each) => each.id === id);
  nameOf = (id) => this.character(id)?.name ?? "Someone";
  groupOf = (id) => this.session.groups.find((each) => each.characterIds.includes(id));
  area = (id) => this.#areas.get(id);
  exit = (id) => this.map.exits.find((each) => each.id === id);
  offered = (...procedures) => this.actions.filter((each) => procedures.includes(each.procedure));

  lightName(light) {
    const kind = spaced(light.kind);
    return light.holderId ? `${this.nameOf(light.holderId)}’s ${kind}` : `${kind} on the floor`;
  }

  isLatest = (session) => session === this.#latest.session;

  request = (path, options) => request(this.path + path, { token: this.token, ...options });
  get = async (path) => (await this.request(path, { patienceMs: PATIENCE_MS })).json();
  getText = async (path) => (await this.request(path, { patienceMs: PATIENCE_MS })).text();
  post = (path, body) => post(this.path + path, this.token, body, PATIENCE_MS);

  /** Runs a procedure. A refusal that the referee may waive has an `overrule()`. */
  async run(procedure, input = {}) {
    try {
      const outcome = await this.post(`/${dashed(procedure)}`, input);
      this.#acceptIfNewer(outcome.session);
      await this.#views.flush();
    } catch (error) {
      if (error.overrulable && this.isReferee) {
        error.overrule = () => this.run(procedure, { ...input, overrule: true });
      }
      throw error;
    }
  }

  /** Follows the game until the token or the game is gone. `admit(session)` may throw sooner. */
  async follow(admit) {
    let cursor = null;
    let afterEntries = false;
    await follow({
      open: async (signal) => {
        if (cursor === null) {
          const session = await this.get("");
          admit(session);
          cursor = this.logStart = Math.max(0, session.version - LOG_PAGE);
        }
        afterEntries = false;
        return this.request(`/stream?after=${cursor}`, { signal });
      },
      heard: (event, data) => {
        if (event === "entry") {
          cursor = data.version;
          afterEntries = true;
          this.#tell("entry", data);
        } else if (event === "session") {
          // A view by itself stands even if it is older, as after a failover or a restore.
          if (afterEntries) this.#acceptIfNewer(data);
          else this.#accept(data);
          cursor = Math.min(cursor, data.version);
          afterEntries = this.#streamLost = false;
        }
      },
      lost: () => {
        this.#streamLost = true;
        this.#tell("change");
      },
    });
  }

  #acceptIfNewer(session) {
    if (session.version > this.#latest.session.version) this.#accept(session);
  }

  /** Any new version may have changed any view, so nothing here asks what its events were. */
  #accept(session) {
    this.#latest = { session, receivedAt: Date.now() };
    this.#views.soon();
  }

  async #fetchViews() {
    const { session, receivedAt } = this.#latest;
    try {
      const [{ actions, procedures }, map, rules] = await Promise.all([
        session.you.role === "spectator" ? NO_ACTIONS : this.get("/actions"),
        this.get("/map"),
        refereesAChase(session) ? this.get("/rules") : null,
      ]);
      Object.assign(this, { session, actions, procedures, map, pursuit: rules?.pursuit });
      this.#receivedAt = receivedAt;
      this.#areas = new Map(map.areas.map((area) => [area.id, area]));
      this.#viewsLost = false;
    } catch (error) {
      this.#viewsLost = true;
      throw error;
    } finally {
      this.#tell("change");
    }
  }

  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
