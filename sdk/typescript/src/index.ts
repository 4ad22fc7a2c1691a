import type { Event } from "./generated/types.gen.js";

export { apolloCacheConfig } from "./apollo.js";
export type { Countdown, ServerClock } from "./clock.js";
export type { RollDice } from "./dice.js";
export { LinkboyError, Refusal, Unreachable, WrongFaces } from "./errors.js";
export type { Files } from "./files.js";
export type {
  CommandOptions,
  Extras,
  Game,
  InputOf,
  Offer,
  OperationName,
  Operations,
  ProcedureName,
  ResultOf,
} from "./game.js";
export type * from "./generated/types.gen.js";
export { Linkboy } from "./linkboy.js";
export type { Live, LiveOptions, LiveStatus } from "./live.js";
export type { CallOptions, LinkboyOptions } from "./transport.js";

/** `Event`, under a name that does not hide the DOM's. */
export type GameEvent = Event;
/** The event of one type, as in `EventOf<"light.expired">`. */
export type EventOf<T extends Event["type"]> = Extract<Event, { type: T }>;
