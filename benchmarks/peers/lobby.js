// Joins boardgame.io matches as a client would: through its lobby, and then over Socket.IO.
import assert from "node:assert/strict";
import { once } from "node:events";
import { io } from "socket.io-client";

/** Opens a match, and gives each of its seats with a socket that has the game. */
export async function openMatch(port, game, setupData, seats) {
  const server = `http://127.0.0.1:${port}`;

  async function lobby(path, body) {
    const response = await fetch(`${server}/games/${game}/${path}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    assert.equal(response.status, 200);
    return response.json();
  }

  const { matchID } = await lobby("create", { numPlayers: seats, setupData });
  const sockets = [];
  let credentials;
  for (const playerID of Array.from({ length: seats }, (_, n) => String(n))) {
    const { playerCredentials } = await lobby(`${matchID}/join`, { playerID, playerName: playerID });
    const socket = io(`${server}/${game}`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", matchID, playerID, playerCredentials, seats);
    await once(socket, "sync");
    sockets.push(socket);
    credentials ??= playerCredentials;
  }

  return {
    sockets,
    moves: 0,
    /** By the first seat, which is the referee's. */
    move(type, ...args) {
      const payload = { type, args, playerID: "0", credentials };
      sockets[0].emit("update", { type: "MAKE_MOVE", payload }, this.moves++, matchID, "0");
    },
  };
}
