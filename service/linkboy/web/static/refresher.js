// Keeps something fetched, with one fetch at a time however fast the game moves.

import { isFinal } from "./api.js";

const QUIET_MS = 80;
const LONGEST_WAIT_MS = 1000;
const RETRY_MS = 2000;

/** Runs `load` when asked, and again after a failure until it succeeds. */
export class Refresher {
  #load;
  #timer = null;
  #deadline = 0;
  #queued = false;
  #last = Promise.resolve();

  constructor(load) {
    this.#load = load;
  }

  /** Loads once the calls pause, so that a burst of them costs one load. */
  soon() {
    if (this.#timer === null) this.#deadline = performance.now() + LONGEST_WAIT_MS;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.now, Math.min(QUIET_MS, this.#deadline - performance.now()));
  }

  /** Cuts short the wait of `soon`, if there is one. Settles once nothing is left to load. */
  flush() {
    return this.#timer === null ? this.#last : this.now();
  }

  now = () => {
    clearTimeout(this.#timer);
    this.#timer = null;
    if (!this.#queued) this.#last = this.#last.then(() => this.#run());
    this.#queued = true;
    return this.#last;
  };

  async #run() {
    this.#queued = false;
    try {
      await this.#load();
    } catch (error) {
      if (!isFinal(error)) this.#timer ??= setTimeout(this.now, RETRY_MS);
    }
  }
}
