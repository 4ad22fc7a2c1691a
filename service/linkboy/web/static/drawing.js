// Fetches the server's drawing of the map, while it is on show and only if it would differ.

import { Refresher } from "./refresher.js";

/** All that the drawing is made from. Most commands change none of it. */
function subjectOf({ map, session: { characters, lights } }) {
  const burning = lights.filter(({ state }) => state === "burning");
  return JSON.stringify([
    { ...map, version: null },
    characters.map(({ id, name, partyId, areaId, status }) => [id, name, partyId, areaId, status]),
    burning.map(({ holderId, areaId }) => [holderId, areaId]),
  ]);
}

/** Gives `draw` each new drawing, as SVG text. `frame` is the element that shows it. */
export function keepDrawing(game, frame, draw) {
  let drawn = null;
  const refresher = new Refresher(async () => {
    if (!frame.clientWidth) return;
    const [{ session }, subject] = [game, subjectOf(game)];
    if (subject === drawn) return;
    const text = await game.getText("/map.svg");
    // If the game moved meanwhile, this may be a drawing of something later.
    drawn = game.isLatest(session) ? subject : null;
    draw(text);
  });
  game.addEventListener("change", refresher.now);
  new ResizeObserver(refresher.now).observe(frame);
}
