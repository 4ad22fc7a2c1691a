// tsc must accept this, and find each error that is expected.
import { type EventOf, type Game, type ProblemCode, Refusal } from "@linkboy/sdk";

export async function play(game: Game): Promise<boolean | string | undefined> {
  // @ts-expect-error: it needs a character.
  await game.kindleLight();
  // @ts-expect-error: there is no such field.
  await game.passTime({ minutes: 5 });
  // @ts-expect-error: there is no such procedure.
  await game.castFireball();
  await game.pause();
  (await game.getSession()).version satisfies number;
  await game.editCharacter({ characterId: "mira", supplies: null });
  (await game.getLog({ after: 3 })).next satisfies number | null;
  (await game.getRecap()) satisfies string;
  try {
    for (const event of (await game.forceDoor({ characterIds: ["mira"] })).events) {
      // @ts-expect-error: not every event has it.
      void event.opened;
      if (event.type === "door.forced") return (event satisfies EventOf<"door.forced">).opened;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) return;
    if (error.code === ("doorLocked" satisfies ProblemCode)) return false;
    // @ts-expect-error: this release has no such code.
    if (error.code === ("doorLokced" satisfies ProblemCode)) return false;
    return error.code === "fromALaterRelease" || error.code;
  }
}

export async function press(game: Game): Promise<void> {
  await game.rest({}, { rollDice: ({ sides }) => sides.map(() => 1) });
  // @ts-expect-error: a read rolls no dice.
  await game.getMap({}, { rollDice: () => null });
  for (const action of (await game.getActions()).refused) {
    await game.runAction(action, { overrule: true });
  }
  for (const action of (await game.getActions()).actions) {
    (await game.runAction(action)).version satisfies number;
    await game.runAction(action, { overrule: true, rolls: [{ purpose: "listen", faces: [1] }] });
    await game.runAction(action, { edge: "advantage" }, { idempotencyKey: "k" });
    // @ts-expect-error: no procedure has such a field.
    await game.runAction(action, { overule: true });
    // @ts-expect-error: it is a boolean.
    await game.runAction(action, { overrule: "yes" });
  }
}
