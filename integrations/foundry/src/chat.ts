import type { Game, GameEvent, LogEntry } from "@linkboy/sdk";
import { isPublic, untold } from "@linkboy/tabletop";

import { isWallLabel } from "./doors.js";
import { digest } from "./sealing.js";
import { ID, saveProgress, type Table } from "./storage.js";
import { asHtml } from "./text.js";

/** fvtt-types does not declare this method. */
interface ChatLog {
  postOne(message: ChatMessage.Implementation): Promise<void>;
}

function content(events: GameEvent[]): string {
  return events.map((it) => `<p class="linkboy-line">${asHtml(sentence(it))}</p>`).join("");
}

/** A wall's label means nothing to the table. */
function sentence(event: GameEvent): string {
  const label = "door" in event ? event.door : null;
  return label && isWallLabel(label) ? event.text.replace(` "${label}"`, "") : event.text;
}

export async function tellTable(api: Game, table: Table, version: number): Promise<void> {
  const told = game.settings.get(ID, "progress").version;
  // The service lost its last entries in a failover.
  if (told > version) await saveProgress(table, { version });
  for await (const entry of untold(api, told, version)) {
    const events = entry.events.filter((event) => isPublic(event, table.partyId));
    if (!events.length) continue;
    // Any GM would give it this id, so neither a reload nor a change of scribe can post it twice.
    const _id = digest(JSON.stringify([table.id, entry.version, events]), 16);
    const message = { _id, speaker: { alias: "Linkboy" }, content: content(events) };
    if (!game.messages.has(_id)) await ChatMessage.create(message, { keepId: true });
    await saveProgress(table, { version: entry.version });
  }
}

/** Drawn in this browser's chat log and never created: a whisper would reach every browser. */
export async function showSecrets(table: Table, entry: LogEntry): Promise<void> {
  const events = entry.events.filter((event) => !isPublic(event, table.partyId));
  if (!events.length) return;
  const message = new ChatMessage.implementation({
    _id: foundry.utils.randomID(),
    speaker: { alias: "Linkboy, in secret" },
    whisper: [game.user.id],
    content: content(events),
  });
  await (ui.chat as unknown as ChatLog).postOne(message);
}
