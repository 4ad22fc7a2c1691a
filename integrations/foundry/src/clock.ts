import { type Game, Refusal, type SessionView, Unreachable } from "@linkboy/sdk";
import { explain } from "@linkboy/tabletop";

import { ID, saveProgress, type Table } from "./storage.js";
import { warn } from "./text.js";

/** Combat rounds and ticking calendars add up to this before they cost a command. */
const LEAST_SECONDS = 60;

/** Keeps Foundry's pause and a real-time clock together. */
export class SharedPause {
  private agreed: boolean | undefined;

  async settle(api: Game, { clock }: SessionView): Promise<void> {
    if (clock.mode !== "realtime" || !game.settings.get(ID, "pause")) return this.forget();
    const stands = !clock.running;
    // The side that has moved since they last agreed wins. If they never did, no torch should burn.
    const paused = stands === game.paused ? stands : !this.agreed;
    if (game.paused !== paused) game.togglePause(paused, { broadcast: true });
    if (stands !== paused) await (paused ? api.pause() : api.resume()).catch(unlessDone);
    this.agreed = paused;
  }

  forget(): void {
    this.agreed = undefined;
  }
}

function unlessDone(error: unknown): void {
  const done = ["alreadyPaused", "alreadyRunning"];
  if (!(error instanceof Refusal && done.includes(error.code))) throw error;
}

/** Moves each clock by as much as the other has moved. Neither is ever set to the other's date. */
export class SharedTime {
  private owed = 0;
  private passing: { seconds: number; idempotencyKey: string } | undefined;
  private advancingTo: number | undefined;

  /** An echo would never end, so our own advances are known in two ways. Only undo goes back. */
  noticed(worldTime: number, delta: number, options: object = {}): void {
    if (ID in options || worldTime === this.advancingTo) return;
    this.owed = Math.max(0, this.owed + delta);
  }

  async settle(api: Game, table: Table, session: SessionView): Promise<void> {
    const shared = game.settings.get(ID, "worldTime");
    if (!shared) this.owed = 0;
    const passed = await this.pass(api);
    const seconds = Math.floor((passed?.session ?? session).clock.elapsedSeconds);
    // Negative after an undo, or where an encounter cut the time short.
    const delta = seconds - game.settings.get(ID, "progress").seconds - (passed?.seconds ?? 0);
    if (delta || passed) await saveProgress(table, { seconds });
    if (delta && shared) await this.advance(delta);
  }

  private async advance(seconds: number): Promise<void> {
    this.advancingTo = game.time.worldTime + seconds;
    try {
      await game.time.advance(seconds, { [ID]: true } as object);
    } finally {
      this.advancingTo = undefined;
    }
  }

  private async pass(api: Game): Promise<{ seconds: number; session: SessionView } | undefined> {
    if (!this.passing && this.owed >= LEAST_SECONDS) {
      this.passing = { seconds: Math.floor(this.owed), idempotencyKey: foundry.utils.randomID() };
      this.owed -= this.passing.seconds;
    }
    if (!this.passing) return undefined;
    const { seconds, idempotencyKey } = this.passing;
    try {
      const { session } = await api.passTime({ seconds }, { idempotencyKey });
      this.passing = undefined;
      return { seconds, session };
    } catch (error) {
      if (error instanceof Unreachable) throw error; // sent again later, under the same key
      this.passing = undefined;
      warn(`World time moved, but the game's clock did not. ${explain(error)}`);
      return undefined;
    }
  }
}
