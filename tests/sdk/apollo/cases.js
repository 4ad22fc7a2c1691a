// Runs one case against the real service, and prints what the client showed.
import { ApolloClient, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { apolloCacheConfig } from "@linkboy/sdk";

import { clientFor } from "./manual.js";

const SEEN = gql`
  fragment Seen on SessionView {
    id you { role } clock { elapsedSeconds } characters { id name } lights { id holderId }
  }
`;
const GAME = gql`
  query ($id: ID!) {
    session(sessionId: $id) { ...Seen }
    map(sessionId: $id) { ... on MapView { areas { id name } } }
  }
  ${SEEN}
`;
const PASS = gql`
  mutation ($id: ID!) {
    passTime(sessionId: $id, input: { seconds: 5 }) {
      ... on Outcome { session { id clock { elapsedSeconds turn } } }
    }
  }
`;
const LOG = gql`
  query ($id: ID!) { log(sessionId: $id) { ... on LogPage { entries { events { ...Line } } } } }
  fragment Line on Event { type }
`;
const STREAM = gql`
  subscription ($id: ID!) { stream(sessionId: $id) { ... on Update { session { ...Seen } } } }
  ${SEEN}
`;

const [name, given] = process.argv.slice(2);
const { url, logins, configured } = JSON.parse(given);
const cached = (client, { id }, query = GAME) => client.readQuery({ query, variables: { id } });
const fetched = (client, { id }, query = GAME, context = {}) =>
  client.query({ query, variables: { id }, context });

const cases = {
  async oneClientForAll() {
    const cache = new InMemoryCache(configured ? apolloCacheConfig : {});
    const client = new ApolloClient({ cache, link: new HttpLink({ uri: url }) });
    for (const login of logins) {
      await fetched(client, login, GAME, { headers: { Authorization: `Bearer ${login.token}` } });
    }
    return logins.map((login) => cached(client, login));
  },

  async oneClientEach() {
    const clients = logins.map(({ token }) => clientFor(token));
    await Promise.all(clients.map((client, n) => fetched(client, logins[n])));
    return clients.map((client, n) => cached(client, logins[n]));
  },

  async afterAMutation([login] = logins) {
    const client = clientFor(login.token);
    await fetched(client, login);
    await client.mutate({ mutation: PASS, variables: { id: login.id } });
    return cached(client, login);
  },

  async afterAnotherTokensCommand([watcher, referee] = logins) {
    const [client, variables] = [clientFor(watcher.token), { id: watcher.id }];
    await fetched(client, watcher);
    await new Promise((resolve) => {
      client.subscribe({ query: STREAM, variables }).subscribe(({ data }) => {
        if (data.stream.session.clock.elapsedSeconds) resolve();
        else void clientFor(referee.token).mutate({ mutation: PASS, variables });
      });
    });
    return cached(client, watcher);
  },

  async events([login] = logins) {
    const client = clientFor(login.token);
    await fetched(client, login, LOG);
    return cached(client, login, LOG).log.entries.flatMap(({ events }) => events);
  },
};

console.log(JSON.stringify(await cases[name]()));
process.exit();
