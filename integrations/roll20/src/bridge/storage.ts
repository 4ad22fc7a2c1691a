/** The userscript manager's storage, which Roll20's page cannot read. */

import type { Link } from "@linkboy/tabletop";

declare const unsafeWindow: { campaign_id?: number | string };
declare function GM_getValue<T>(key: string, otherwise: T): T;
declare function GM_setValue(key: string, value: unknown): void;

export interface Saved {
  link: Link;
  /** The last version that chat has been told. */
  told: number;
  /** The players' token that this browser last made. */
  tokenId?: string;
}

/** Every campaign has the same address, and one's secrets must not be whispered in another. */
function key(): string | undefined {
  return unsafeWindow.campaign_id ? `campaign ${unsafeWindow.campaign_id}` : undefined;
}

export function load(): Saved | null {
  const name = key();
  return name ? GM_getValue<Saved | null>(name, null) : null;
}

export function save(saved: Saved | null): void {
  const name = key();
  if (!name) throw new Error("Roll20 does not say which campaign this is, so no game can be kept.");
  GM_setValue(name, saved);
}
