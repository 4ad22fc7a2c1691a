import { pageUrl } from "@linkboy/tabletop";

import { connection } from "./connection.js";
import { chooseParty, joinGame, type Joining, leaveGame, startGame } from "./joining.js";
import { PlainWindow } from "./panel.js";
import { currentTable } from "./storage.js";
import { useTable } from "./tables.js";
import { element, inform, warn } from "./text.js";

/** Where a GM joins or starts a game, and chooses its party and its encounter table. */
export class Setup extends PlainWindow {
  static override DEFAULT_OPTIONS = {
    id: "linkboy-setup",
    window: { title: "Linkboy: the game" },
    position: { width: 480 },
  };

  protected contents(): HTMLElement[] {
    const actors = actorBoxes();
    const key = element("input", { type: "password", autocomplete: "off" });
    const joining = (): Joining => ({
      actorIds: actors.filter(({ box }) => box.checked).map(({ box }) => box.value),
      apiKey: key.value.trim() || undefined,
    });
    const list = actors.map(({ box, name }) => element("label", {}, box, ` ${name}`));
    return [
      group("The party", element("div", { className: "linkboy-actors" }, ...list)),
      element("label", {}, "API key, to start a game or use a table", key),
      ...this.running(joining),
      this.join(joining),
      this.start(joining),
    ];
  }

  private join(joining: () => Joining): HTMLElement {
    const link = element("input", { type: "password", autocomplete: "off" });
    return group(
      "Join a game",
      element("label", {}, "The referee's link", link),
      this.button("Join", () => joinGame(link.value, joining())),
    );
  }

  private start(joining: () => Joining): HTMLElement {
    const address = element("input", { type: "text", value: currentTable()?.url ?? "" });
    const ruleset = element("input", { type: "text", value: "odd" });
    const setup = () => ({ ruleset: ruleset.value.trim().toLowerCase() });
    return group(
      "Start a new game",
      element("label", {}, "The service's address, as the players reach it", address),
      element("label", {}, "Ruleset", ruleset),
      this.button("Start", () => startGame(address.value, setup(), joining())),
    );
  }

  private running(joining: () => Joining): HTMLElement[] {
    const link = connection()?.link;
    if (!link) return [];
    const options = game.tables.contents.map((it) => new Option(it.name, it.id));
    const tables = element("select", {}, ...options);
    const setTable = async () => {
      const table = game.tables.get(tables.value);
      if (!table) throw new Error("This world has no rollable table.");
      await chooseParty({ apiKey: joining().apiKey });
      (await useTable(table)).forEach(warn);
    };
    const copy = () => game.clipboard.copyPlainText(pageUrl(link, "referee"));
    return [
      group(
        "This game",
        this.button("Update the party", () => chooseParty(joining())),
        element("label", {}, "Encounter table", tables),
        this.button("Use this table", setTable),
        this.button("Copy the referee's link", copy),
        this.button("Leave the game", leaveGame),
      ),
    ];
  }

  private button(textContent: string, act: () => Promise<unknown>): HTMLElement {
    const button = element("button", { type: "button", textContent });
    const done = async () => {
      inform(`${textContent}: done.`);
      await this.render();
    };
    button.onclick = async () => {
      button.disabled = true;
      await act().then(done).catch(warn);
      button.disabled = false;
    };
    return button;
  }
}

function group(legend: string, ...children: HTMLElement[]): HTMLElement {
  return element("fieldset", {}, element("legend", {}, legend), ...children);
}

/** The party comes first, and is ticked. Until there is one, that is the players' actors. */
function actorBoxes(): { box: HTMLInputElement; name: string }[] {
  const cast = currentTable()?.cast;
  return game.actors.contents
    .map(({ id, name, hasPlayerOwner }) => {
      const checked = cast ? id in cast : hasPlayerOwner;
      return { name, box: element("input", { type: "checkbox", value: id, checked }) };
    })
    .sort((a, b) => Number(b.box.checked) - Number(a.box.checked) || a.name.localeCompare(b.name));
}
