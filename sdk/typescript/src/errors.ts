import type {
  FieldError,
  NeededRoll,
  Problem,
  ProblemCode,
  SuppliedRoll,
} from "./generated/types.gen.js";

export class LinkboyError extends Error {
  /** With `rollDice`, the faces so far. Give them as `rolls` to go on from there. */
  rolls: SuppliedRoll[] = [];
}

/** Linkboy said no. Branch on `code`, and show `detail`. */
export class Refusal extends LinkboyError {
  override readonly name = "Refusal";
  readonly status: number;
  /** `string & {}` admits a newer service's codes, while editors still suggest the known ones. */
  readonly code: ProblemCode | (string & {});
  readonly detail: string;
  readonly errors: FieldError[];
  /** The referee may send the command again with `overrule`. */
  readonly overrulable: boolean;
  /** The operation that would help, such as `forceDoor`, if this token may call it. */
  readonly remedy: string | null;
  /** With `rollNeeded`, the roll to make. */
  readonly roll: NeededRoll | null;

  constructor(readonly problem: Problem) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
    this.detail = problem.detail;
    this.errors = problem.errors;
    this.overrulable = problem.overrulable;
    this.remedy = problem.remedy;
    this.roll = problem.roll;
  }
}

/** No sure answer came. A command may have landed: send it again with this `idempotencyKey`. */
export class Unreachable extends LinkboyError {
  override readonly name = "Unreachable";

  constructor(
    cause: unknown,
    readonly idempotencyKey?: string,
  ) {
    super(`Linkboy did not answer: ${cause instanceof Error ? cause.message : String(cause)}`, {
      cause,
    });
  }
}

/** `rollDice` kept giving faces that do not fit the roll. Nothing changed. */
export class WrongFaces extends LinkboyError {
  override readonly name = "WrongFaces";
}
