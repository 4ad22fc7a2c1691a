import { type Game, type LogEntry, Unreachable } from "@linkboy/sdk";
import { chore, explain } from "@linkboy/tabletop";

import { tellTable } from "./chat.js";
import { SharedPause, SharedTime } from "./clock.js";
import { mayMoveDoors, swingDoors } from "./doors.js";
import { invitePlayers } from "./invitations.js";
import { lightScenes } from "./lights.js";
import { currentTable, ID } from "./storage.js";
import { warn } from "./text.js";

const TICK_MS = 10_000;

/**
 * The one browser that writes the game into the world. It is not simply Foundry's active GM, who
 * may lack the link or have two tabs open: each tab with the link claims its user's seat, and the
 * first seated GM acts.
 */
export class Scribe {
  readonly wake = chore(
    () => this.catchUp(),
    (error) => this.report(error),
  );

  private readonly seat: string;
  private readonly pause = new SharedPause();
  private readonly time = new SharedTime();
  private readonly ticker = setInterval(() => this.ticking && this.wake(), TICK_MS);
  private ticking = false;
  private doorsMoved = true;
  private lastProblem = "";

  constructor(private readonly api: Game) {
    this.seat = `${api.id} ${foundry.utils.randomID()}`;
  }

  get acting(): boolean {
    const [first] = game.users
      .filter((it) => it.isGM && it.active && !!it.getFlag(ID, "seat")?.startsWith(this.api.id))
      .sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1));
    return first?.getFlag(ID, "seat") === this.seat;
  }

  async claimSeat(): Promise<void> {
    if (game.user.getFlag(ID, "seat") !== this.seat) await game.user.setFlag(ID, "seat", this.seat);
  }

  heard({ events }: LogEntry): void {
    this.doorsMoved ||= events.some(mayMoveDoors);
  }

  worldTimeMoved(worldTime: number, delta: number, options?: object): void {
    if (this.acting) this.time.noticed(worldTime, delta, options);
    this.wake();
  }

  close(): void {
    clearInterval(this.ticker);
  }

  private async catchUp(): Promise<void> {
    const { api } = this;
    const table = currentTable();
    if (table?.id !== api.id || !this.acting) return this.pause.forget();
    const session = await api.getSession();
    this.ticking = session.clock.running;
    const steps = [
      () => this.pause.settle(api, session),
      () => this.time.settle(api, table, session),
      () => lightScenes(api, table, session),
      async () => {
        if (!this.doorsMoved || !game.settings.get(ID, "doors")) return;
        this.doorsMoved = false;
        await swingDoors(api, table);
      },
      () => tellTable(api, table, session.version),
      () => invitePlayers(api, table, session),
    ];
    for (const step of steps) {
      if (this.acting) await step().catch((error: unknown) => this.report(error));
    }
  }

  /** The next tick tries again. The connection reports its own loss. */
  private report(error: unknown): void {
    this.ticking = this.doorsMoved = true;
    if (error instanceof Unreachable || explain(error) === this.lastProblem) return;
    this.lastProblem = explain(error);
    warn(error);
  }
}
