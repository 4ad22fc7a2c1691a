import { LinkboyError, Refusal, WrongFaces } from "./errors.js";
import type { NeededRoll, SuppliedRoll } from "./generated/types.gen.js";

/** How many wrong answers, or fresh starts, in a row end a command. */
const TRIES = 5;

type Faces = number[] | null;

/**
 * Gives one face for each of `roll.sides`, or null to let Linkboy roll this one and the rest.
 * `question` asks for it in a sentence. After a wrong answer it is asked again, and `question`
 * begins with what was wrong. To give the command up, throw.
 */
export type RollDice = (roll: NeededRoll, question: string) => Faces | Promise<Faces>;

interface Input {
  rolls?: SuppliedRoll[] | null;
  ifVersion?: number | null;
}

interface Answer {
  roll: NeededRoll;
  faces: Faces;
}

/** Repeats a command with one more answer each time, until it lacks no roll. */
export async function withRealDice<T>(
  send: (input: object) => Promise<T>,
  given: Input,
  rollDice: RollDice,
): Promise<T> {
  const answers: Answer[] = [];
  /** From before the game moved on. */
  const spare: Answer[] = [];
  let starts = 0;

  async function facesFor(roll: NeededRoll, question: string): Promise<Faces> {
    const earlier = spare.find((each) => same(each.roll, roll));
    if (!earlier) {
      starts = 0;
      return ask(rollDice, roll, question);
    }
    spare.splice(spare.indexOf(earlier), 1);
    return earlier.faces;
  }

  /** Prepares the next try, or throws if there is to be none. */
  async function failed(error: unknown): Promise<void> {
    if (!(error instanceof Refusal)) throw error;
    if (error.roll) {
      answers.push({ roll: error.roll, faces: await facesFor(error.roll, error.detail) });
    } else if (error.code === "stale" && typeof given.ifVersion !== "number" && starts < TRIES) {
      spare.unshift(...answers.splice(0));
      starts++;
    } else {
      throw error;
    }
  }

  try {
    for (;;) {
      try {
        return await send(inputOf(given, answers));
      } catch (error) {
        await failed(error);
      }
    }
  } catch (error) {
    if (error instanceof LinkboyError) error.rolls = rollsOf(given, [...answers, ...spare]);
    throw error;
  }
}

function inputOf(given: Input, answers: Answer[]): object {
  const last = answers[answers.length - 1];
  if (!last) return { ...given, askForRolls: true };
  return {
    ...given,
    rolls: rollsOf(given, answers),
    askForRolls: last.faces !== null,
    // If the game moved on meanwhile, faces might go to rolls that they were not made for.
    ifVersion: last.roll.version,
  };
}

function rollsOf(given: Input, answers: Answer[]): SuppliedRoll[] {
  const made = answers.flatMap(({ roll: { purpose }, faces }) => (faces ? { purpose, faces } : []));
  return [...(given.rolls ?? []), ...made];
}

/** Its moment is left out, since a running clock changes that from one try to the next. */
function same(one: NeededRoll, other: NeededRoll): boolean {
  const timeless = (roll: NeededRoll) => JSON.stringify({ ...roll, version: null, at: null });
  return timeless(one) === timeless(other);
}

async function ask(rollDice: RollDice, roll: NeededRoll, detail: string): Promise<Faces> {
  let question = detail;
  for (let mistakes = 0; mistakes < TRIES; mistakes++) {
    const faces = await rollDice(roll, question);
    if (faces === null) return null;
    const fault = faultOf(faces, roll.sides);
    if (!fault) return [...faces];
    question = `${fault} ${detail}`;
  }
  throw new WrongFaces(`${TRIES} answers in a row were wrong. ${question}`);
}

function faultOf(faces: unknown, sides: number[]): string | undefined {
  if (!Array.isArray(faces)) return "Give a list of faces.";
  if (faces.length !== sides.length) {
    return `Give one face for each die: ${sides.length}, not ${faces.length}.`;
  }
  for (const [index, highest] of sides.entries()) {
    const face: unknown = faces[index];
    if (typeof face !== "number" || !Number.isInteger(face) || face < 1 || face > highest) {
      return `A d${highest} has no face ${typeof face === "string" ? `'${face}'` : String(face)}.`;
    }
  }
  return undefined;
}
