import type { ServerClock } from "./clock.js";
import { attaching, type Files, patiently } from "./files.js";
import { type Game, openGame } from "./game.js";
import * as generated from "./generated/sdk.gen.js";
import type * as types from "./generated/types.gen.js";
import { type CallOptions, type LinkboyOptions, Transport } from "./transport.js";

/** One Linkboy service. */
export class Linkboy {
  readonly clock: ServerClock;
  private readonly transport: Transport;
  private readonly apiKey: string | undefined;

  constructor(url: string, options: LinkboyOptions = {}) {
    this.transport = new Transport(url, options);
    this.clock = this.transport.clock;
    this.apiKey = options.apiKey;
  }

  /** A session, as one of its tokens sees it. This sends nothing. */
  game(id: string, token: string): Game {
    return openGame(this.transport, id, token);
  }

  /** Start a game. Keep the tokens: they cannot be shown again. */
  createSession(
    body: types.CreateSessionInput,
    options?: CallOptions,
  ): Promise<types.CreatedSession> {
    return this.transport.create(
      this.apiKey,
      (it) => generated.createSession({ ...it, body }),
      options,
    );
  }

  /** Take back an exported game, under a new id and with new tokens. */
  async importSession(body: types.Export, options?: CallOptions): Promise<types.CreatedSession> {
    if (typeof body === "string") {
      throw new TypeError(
        "Give the export itself, not a file's name or text. Read the file, and use JSON.parse.",
      );
    }
    return this.transport.create(
      this.apiKey,
      (it) => generated.importSession({ ...it, body }),
      options,
    );
  }

  /** Make one dungeon of a key, maps, pictures and tables. */
  async convertDungeon(
    files: Files,
    query?: types.ConvertDungeonData["query"],
    options?: CallOptions,
  ): Promise<types.Conversion> {
    const attach = attaching(files);
    return this.transport.call(
      this.apiKey,
      (it) => generated.convertDungeon({ ...attach(it), query }),
      patiently(options),
    );
  }

  /** The rulesets that ship with Linkboy. */
  listRulesets(options?: CallOptions): Promise<types.RulesetList> {
    return this.transport.call(undefined, generated.listRulesets, options);
  }

  /** One ruleset in full. */
  getRuleset(id: string, options?: CallOptions): Promise<types.Ruleset> {
    return this.transport.call(
      undefined,
      (it) => generated.getRuleset({ ...it, path: { id } }),
      options,
    );
  }
}
