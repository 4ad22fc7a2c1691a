/**
 * Keeps the map and the actions. Nothing is changed in place, and what is unchanged stays the same
 * object, so that a page need redraw only what is new.
 */

import type { MapChanges, MapView } from "./generated/types.gen.js";

interface Part {
  id: string;
}

export function changedMap(map: MapView | undefined, changes: MapChanges): MapView {
  const { whole, areas, exits, removedAreaIds, removedExitIds, ...rest } = changes;
  if (whole || !map) return renewedMap(map, { ...rest, areas, exits } as MapView);
  return {
    ...map,
    ...Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== null)),
    areas: patched(map.areas, areas, removedAreaIds),
    exits: patched(map.exits, exits, removedExitIds),
  };
}

export function renewedMap(old: MapView | undefined, fresh: MapView): MapView {
  if (!old) return fresh;
  const [areas, exits] = [reusing(old.areas, fresh.areas), reusing(old.exits, fresh.exits)];
  return renewed(old, { ...fresh, areas, exits });
}

/** The fresh view, with the old one's fields where they are equal. If all are, it is the old one. */
export function renewed<View extends object>(old: View | undefined, fresh: View): View {
  if (!old) return fresh;
  const view = { ...fresh };
  let differs = false;
  for (const field in view) {
    if (field === "version") continue;
    if (equal(old[field], view[field])) view[field] = old[field];
    else differs = true;
  }
  return differs ? view : old;
}

function reusing<T extends Part>(old: T[], fresh: T[]): T[] {
  return fresh.map((part) => {
    const before = old[placeOf(old, part.id)];
    return before && equal(before, part) ? before : part;
  });
}

function patched<T extends Part>(parts: T[], changed: T[], removedIds: string[]): T[] {
  if (!changed.length && !removedIds.length) return parts;
  const copy = parts.slice();
  const put = (id: string, ...part: T[]) => {
    const place = placeOf(copy, id);
    copy.splice(place, copy[place]?.id === id ? 1 : 0, ...part);
  };
  for (const id of removedIds) put(id);
  for (const part of changed) put(part.id, part);
  return copy;
}

/** Where that id is, or would go. Ids are ASCII, so `<` orders them as the service does. */
function placeOf(parts: Part[], id: string): number {
  let [low, high] = [0, parts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (parts[middle]!.id < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Of two values that came as JSON. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isContainer(a) || !isContainer(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equal(a[key], b[key]));
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
