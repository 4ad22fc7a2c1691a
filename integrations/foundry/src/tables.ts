import { Linkboy, type TableSpec } from "@linkboy/sdk";

import { requireConnection } from "./connection.js";
import { storedLink } from "./storage.js";

/** Makes a RollTable the game's encounter table, and gives what could not be carried over. */
export async function useTable(table: RollTable.Implementation): Promise<string[]> {
  const { api, link } = requireConnection();
  const service = new Linkboy(link.url, { apiKey: storedLink(link.id)?.apiKey });
  const { dungeon, warnings } = await service.convertDungeon(JSON.stringify(withNested(table)));
  for (const spec of innermostFirst(dungeon.tables ?? [])) {
    await api.setTable({ table: spec, forEncounters: spec.id === dungeon.tableId });
  }
  return warnings;
}

/** The table, and each of the world's tables that its results lead to. */
function withNested(table: RollTable.Implementation): object[] {
  const found = new Set([table]);
  for (const each of found) {
    const results = JSON.stringify(each.toObject().results);
    for (const other of game.tables) if (results.includes(other.id)) found.add(other);
  }
  return [...found].map((it) => it.toObject());
}

/** The service refuses a table that leads to one that it does not have yet. It gives no loops. */
function innermostFirst(tables: TableSpec[]): Set<TableSpec> {
  const ordered = new Set<TableSpec>();
  const visit = (table: TableSpec) => {
    if (ordered.has(table)) return;
    tables.filter((it) => table.rows.some((row) => row.tableId === it.id)).forEach(visit);
    ordered.add(table);
  };
  tables.forEach(visit);
  return ordered;
}
