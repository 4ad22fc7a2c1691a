import { possibleTypes } from "./generated/possible-types.gen.js";

/** A game has one of each, so two queries' fields of it can be kept together. */
const onePerGame = { merge: true };

/**
 * For Apollo Client's `InMemoryCache`. Give each token a cache of its own.
 *
 * Apollo takes any `id` to name one thing everywhere, but two games both have a `hall`, and two
 * parties a `torch`. So only a session goes by its id, and the rest stays where it was read.
 */
export const apolloCacheConfig = {
  possibleTypes,
  dataIdFromObject: ({ __typename, id }: { __typename?: string; id?: unknown }) =>
    __typename === "SessionView" && typeof id === "string" ? `SessionView:${id}` : undefined,
  typePolicies: {
    SessionView: onePerGame,
    ClockView: onePerGame,
    You: onePerGame,
    RefereeView: onePerGame,
    MapView: onePerGame,
    ActionsView: onePerGame,
  },
};
