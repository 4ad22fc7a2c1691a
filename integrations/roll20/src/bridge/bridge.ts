import { type Game, type Live, Refusal, type SessionView, Unreachable } from "@linkboy/sdk";
import { chore, explain, glowOf, isPublic, openGame, untold } from "@linkboy/tabletop";

import { type Bearers, SET_LIGHTS } from "../protocol.js";
import * as chat from "./chat.js";
import { load, save, type Saved } from "./storage.js";

const TOKEN_NAME = "Roll20 chat";
const RETRY_MS = 5000;

/**
 * Carries one game between the service and this tab's chat.
 *
 * Only one tab may do so. Each makes its own token for the players' commands and revokes the rest,
 * so the newest leads, and no message in chat can unseat it.
 */
export class Bridge {
  readonly referee: Game;
  private players: Game | undefined;
  private readonly live: Live;
  private readonly wake = chore(
    () => this.catchUp(),
    (error) => this.stumble(error),
  );
  private stopListening: (() => void) | undefined;
  private lights: string | undefined;
  private lost = false;
  private closed = false;

  constructor(
    private saved: Saved,
    private readonly hear: (said: chat.Said) => void,
  ) {
    this.referee = openGame(saved.link);
    this.live = this.referee.live({
      views: [],
      onSession: this.wake,
      onStatus: (status) => {
        if (status === "reconnecting") chat.whisper("No connection to the service. Trying again.");
        if (status === "live" && this.lost) chat.whisper("Connected again.");
        this.lost = status === "reconnecting";
      },
      onError: (error) => chat.whisper(`${explain(error)} Type !linkboy connect.`),
    });
  }

  /** The game as the players see it, unless another tab has taken the lead. */
  async lead(): Promise<{ players: Game; session: SessionView } | undefined> {
    const { players } = this;
    try {
      const session = await players?.getSession();
      return players && session && !this.closed ? { players, session } : undefined;
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 401)) throw error;
      if (!this.closed) chat.whisper("Another tab now carries the game. Reload to take it back.");
      this.close();
      return undefined;
    }
  }

  close(): void {
    this.closed = true;
    this.live.close();
    this.stopListening?.();
  }

  private async takeLead(): Promise<void> {
    const { tokens } = await this.referee.listTokens();
    const rivals = tokens.filter((it) => it.name === TOKEN_NAME);
    const ours = load()?.tokenId;
    for (const { id } of rivals) await this.referee.revokeToken({ tokenId: id });
    const { name, version } = await this.referee.getSession();
    // Last, because a token that is made but not kept would later pass for another GM's.
    const { id, token } = await this.referee.invite({ name: TOKEN_NAME });
    if (this.closed) return;
    // If another GM's browser led meanwhile, chat has been told already.
    const told = rivals.some((it) => it.id !== ours) ? version : (load() ?? this.saved).told;
    this.keep({ tokenId: id, told });
    this.players = openGame({ ...this.saved.link, token });
    this.stopListening = chat.listen(`Following ${name}. Try !linkboy help.`, this.hear);
  }

  private async catchUp(): Promise<void> {
    if (this.closed) return;
    if (!this.players) await this.takeLead();
    const { session } = (await this.lead()) ?? {};
    if (!session) return;
    const version = this.live.session?.version ?? session.version;
    for await (const entry of untold(this.referee, this.saved.told, version)) {
      if (this.closed) return;
      for (const event of entry.events) {
        (isPublic(event, session.you.partyId ?? "") ? chat.announce : chat.whisper)(event.text);
      }
      this.keep({ told: entry.version });
    }
    if (this.closed) return;
    this.keep({ told: version });
    this.sendLights(session);
  }

  /** From the players' view, which gives away no more of a light than the rules do. */
  private sendLights({ characters, lights }: SessionView): void {
    const bearers: Bearers = characters.flatMap(({ id, name }) => {
      const glow = glowOf(lights.filter((it) => it.holderId === id));
      return glow ? [{ name, ...glow }] : [];
    });
    const message = lightsMessage(bearers);
    if (message !== this.lights) chat.send(message);
    this.lights = message;
  }

  private keep(changes: Partial<Saved>): void {
    save((this.saved = { ...this.saved, ...changes }));
  }

  private stumble(error: unknown): void {
    if (error instanceof Refusal) chat.whisper(explain(error));
    else setTimeout(this.wake, RETRY_MS);
    if (!(error instanceof Unreachable)) console.error(error);
  }
}

export function lightsMessage(bearers: Bearers): string {
  return SET_LIGHTS + encodeURIComponent(JSON.stringify(bearers)).replaceAll("*", "%2A");
}
