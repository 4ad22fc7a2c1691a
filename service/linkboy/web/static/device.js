// What this device remembers. In a frame, the browser may deny it any storage.

export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`linkboy.${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`linkboy.${key}`, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}

/** The games refereed here, the last played first. */
export const games = () => recall("games", []);
export const savedGame = (id) => games().find((each) => each.id === id);
const others = (id) => games().filter((each) => each.id !== id);
export const forgetGame = (id) => remember("games", others(id));

/** `tokens` holds secrets by token id, and adds to those already kept. */
export function saveGame({ id, name, ruleset }, token, tokens = {}) {
  const kept = { ...savedGame(id)?.tokens, ...tokens };
  const game = { id, name, ruleset, token, tokens: kept, playedAt: Date.now() };
  remember("games", [game, ...others(id)]);
}
