import { Unreachable } from "@linkboy/sdk";

/**
 * Work that brings the tabletop up to date. It never runs twice at once, and calls that come
 * meanwhile make it run once more.
 */
export function chore(work: () => Promise<void>, report: (error: unknown) => void): () => void {
  let [running, wanted] = [false, false];
  const run = async () => {
    running = true;
    while (wanted) {
      wanted = false;
      await work().catch(report);
    }
    running = false;
  };
  return () => {
    wanted = true;
    if (!running) void run();
  };
}

export function explain(error: unknown): string {
  if (error instanceof Unreachable) {
    return "The service did not answer. If this was a command, look at the log before repeating it.";
  }
  return error instanceof Error ? error.message : String(error);
}
