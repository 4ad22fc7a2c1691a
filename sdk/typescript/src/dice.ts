import { Refusal } from "./errors.js";
import type { NeededRoll, SuppliedRoll } from "./generated/types.gen.js";

type Faces = number[] | null;

/**
 * Gives one face for each of `roll.sides`, or null to let Linkboy roll this one and the rest.
 * `question` asks for it in a sentence. To give the command up, throw.
 */
export type RollDice = (roll: NeededRoll, question: string) => Faces | Promise<Faces>;

interface Input {
  rolls?: SuppliedRoll[] | null;
  [field: string]: unknown;
}

/** Repeats a command with one more answer each time, until it lacks no roll. */
export async function withRealDice<T>(
  send: (input: object) => Promise<T>,
  given: Input,
  rollDice: RollDice,
): Promise<T> {
  let input: Input = { ...given, askForRolls: true };
  for (;;) {
    try {
      return await send(input);
    } catch (error) {
      if (!(error instanceof Refusal && error.roll)) throw error;
      const { purpose, version } = error.roll;
      const faces = await rollDice(error.roll, error.detail);
      const answer = faces ? { rolls: [...(input.rolls ?? []), { purpose, faces }] } : {};
      // If the game moved on meanwhile, the faces might go to rolls that they were not made for.
      input = { ...input, ...answer, askForRolls: Boolean(faces), ifVersion: version };
    }
  }
}
