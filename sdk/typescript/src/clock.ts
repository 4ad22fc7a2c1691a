/** A light or a timer. */
export interface Countdown {
  expiresAt: string | null;
  remainingSeconds: number | null;
}

/** The service's time, carried forward on a steady clock, so the device's date plays no part. */
export class ServerClock {
  private offset: number | undefined;

  /** Milliseconds since 1970. Until a session has been seen, it is the device's time. */
  now(): number {
    return this.offset === undefined ? Date.now() : performance.now() + this.offset;
  }

  /** Null if it is endless, or hidden from this token. It holds still while the clock stands. */
  secondsLeft({ expiresAt, remainingSeconds }: Countdown): number | null {
    if (expiresAt === null) return remainingSeconds;
    return Math.max(0, (Date.parse(expiresAt) - this.now()) / 1000);
  }

  /** A time that may be old, as in a replayed outcome, only ever moves the clock forward. */
  observe(serverTime: string, fresh: boolean): void {
    const offset = Date.parse(serverTime) - performance.now();
    this.offset = fresh ? offset : Math.max(offset, this.offset ?? offset);
  }
}
