import { pageUrl } from "@linkboy/tabletop";

import { requireConnection } from "./connection.js";
import { element } from "./text.js";

/** A window whose content is plain elements. */
export abstract class PlainWindow extends foundry.applications.api.ApplicationV2 {
  protected abstract contents(): HTMLElement[];

  protected override _renderHTML(): Promise<HTMLElement[]> {
    return Promise.resolve(this.contents());
  }

  protected override _replaceHTML(contents: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...contents);
  }
}

/** The service's own page: the referee's screen for a GM, the players' page for the rest. */
class Panel extends PlainWindow {
  static override DEFAULT_OPTIONS = {
    id: "linkboy-panel",
    window: { title: "Linkboy", resizable: true },
    position: { width: 440, height: 720 },
  };

  protected contents(): HTMLElement[] {
    const src = pageUrl(requireConnection().link, game.user.isGM ? "referee" : "play");
    return [element("iframe", { src, title: "Linkboy", allow: "clipboard-write" })];
  }
}

let panel: Panel | undefined;

export async function openPanel(): Promise<void> {
  requireConnection();
  await (panel ??= new Panel()).render({ force: true });
}
