import type { Countdown } from "./clock.js";
import { type RollDice, withRealDice } from "./dice.js";
import { attaching, type Files, patiently } from "./files.js";
import type { Client } from "./generated/client/index.js";
import * as generated from "./generated/sdk.gen.js";
import type { Action, AddFilesData, FilesAdded, Outcome } from "./generated/types.gen.js";
import { Live, type LiveOptions } from "./live.js";
import type { CallOptions, Send, Transport } from "./transport.js";

/** The operations that are not plain calls on one session. */
const ELSEWHERE = [
  "createSession",
  "importSession",
  "convertDungeon",
  "addFiles",
  "listRulesets",
  "getRuleset",
  "stream",
] as const;
/** These take no key, and a repeat would report a failure after a success. */
const SENT_ONCE: string[] = ["deleteSession", "revokeToken"] satisfies OperationName[];

type Generated = Omit<typeof generated, (typeof ELSEWHERE)[number]>;
export type OperationName = keyof Generated;

type Part<N extends OperationName, K extends "body" | "query"> = NonNullable<
  Parameters<Generated[N]>[0][K]
>;
/** An operation's body, or else its query. */
export type InputOf<N extends OperationName> = [Part<N, "body">] extends [never]
  ? [Part<N, "query">] extends [never]
    ? Record<string, never>
    : Part<N, "query">
  : Part<N, "body">;
export type ResultOf<N extends OperationName> = NonNullable<
  Awaited<ReturnType<Generated[N]>>["data"]
>;

/** The operations that are commands in the game. */
export type ProcedureName = {
  [N in OperationName]: ResultOf<N> extends Outcome ? N : never;
}[OperationName];

export interface CommandOptions extends CallOptions {
  /** Referee only: real dice. It is asked for each roll that the command needs. */
  rollDice?: RollDice;
}
type OptionsOf<N extends OperationName> = N extends ProcedureName ? CommandOptions : CallOptions;

export type Operations = {
  [N in keyof Generated]: Record<string, never> extends InputOf<N>
    ? (input?: InputOf<N>, options?: OptionsOf<N>) => Promise<ResultOf<N>>
    : (input: InputOf<N>, options?: OptionsOf<N>) => Promise<ResultOf<N>>;
};

/** An action that the service has listed, whether as open or as refused. */
export type Offer = Pick<Action, "procedure" | "input">;
/** Fields of a procedure's input, such as `overrule`, `rolls` or `edge`. */
export type Extras = { [N in ProcedureName]: Partial<InputOf<N>> }[ProcedureName];

/** One session through one token, with a method for each operation. */
export interface Game extends Operations {
  readonly id: string;
  /** Add a level, a key, a picture or tables to this game, as one undo step. Referee only. */
  addFiles(files: Files, query?: AddFilesData["query"], options?: CallOptions): Promise<FilesAdded>;
  /** Run one of the offered actions, with `extras` laid over its input. */
  runAction(action: Offer, extras?: Extras, options?: CommandOptions): Promise<Outcome>;
  /** Follows the game until it is closed, resuming after any drop. */
  live(options?: LiveOptions): Live;
  /** Of a light or a timer, by the service's clock. Null if it is endless or hidden. */
  secondsLeft(countdown: Countdown): number | null;
}

export function openGame(transport: Transport, id: string, token: string): Game {
  function perform<T>(send: Send<T>, input: object, options?: CommandOptions, retries?: number) {
    const once = (input: object) => {
      const client = carrying(transport.client, input);
      return transport.call(token, (it) => send({ ...it, client }), options, retries);
    };
    return options?.rollDice ? withRealDice(once, asSent(input), options.rollDice) : once(input);
  }

  const operations = Object.entries(generated)
    .filter(([name]) => !(ELSEWHERE as readonly string[]).includes(name))
    .map(([name, operation]) => {
      const send = operation as (options: object) => Promise<object>;
      const retries = SENT_ONCE.includes(name) ? 0 : undefined;
      const method = (input: object = {}, options?: CommandOptions) =>
        perform((it) => send({ ...it, path: { id } }), input, options, retries);
      return [name, method];
    });
  const game: Game = {
    ...(Object.fromEntries(operations) as Operations),
    id,
    async addFiles(files, query, options) {
      const attach = attaching(files);
      return transport.call(
        token,
        (it) => generated.addFiles({ ...attach(it), query, path: { id } }),
        patiently(options),
      );
    },
    runAction({ procedure, input }, extras, options) {
      // The path follows from the name, so a procedure that is newer than this SDK runs too.
      const name = procedure.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
      const request = { url: "/v1/sessions/{id}/{name}", path: { id, name } };
      const send: Send<Outcome> = (it) => it.client.post<{ 200: Outcome }>({ ...it, ...request });
      return perform(send, { ...input, ...asSent(extras) }, options);
    },
    live: (options = {}) => new Live(transport, game, token, options),
    secondsLeft: (countdown) => transport.clock.secondsLeft(countdown),
  };
  return game;
}

/** Puts the input where the method wants it. It is copied, as a retry must send the same bytes. */
function carrying(client: Client, input: object): Client {
  const copy = asSent(input);
  return {
    ...client,
    get: (options) => client.get({ ...options, query: copy }),
    post: (options) => client.post({ ...options, body: copy }),
  };
}

/** A copy, without what is undefined. */
function asSent(input: object = {}): Record<string, unknown> {
  return JSON.parse(JSON.stringify(input)) as Record<string, unknown>;
}
