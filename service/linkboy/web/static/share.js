// The game's links: show one, make one for named characters or another party, revoke one.

import { attempt } from "./commands.js";
import { saveGame, savedGame } from "./device.js";
import { ask, button, dialog, field, fold, form, h, select } from "./dom.js";
import { checkboxes } from "./fields.js";
import { invitation } from "./links.js";
import { dotted } from "./words.js";

const ROLES = { player: "Players", spectator: "Shared screen", referee: "Referee" };

function describe(game, { role, name, partyId, characterIds }) {
  const { parties } = game.session;
  const party = parties.length > 1 && parties.find(({ id }) => id === partyId)?.name;
  return dotted(name, characterIds?.map(game.nameOf).join(", ") ?? ROLES[role], party);
}

function inviteForm(game, issued) {
  const { parties, characters } = game.session;
  const named = (things) => things.map(({ id, name }) => [id, name]);
  const role = select(Object.entries(ROLES));
  const party = select(named(parties));
  const who = checkboxes(named(characters));
  const label = h("input", { maxlength: 200, autocomplete: "off" });
  async function submit() {
    const characterIds = role.value === "player" ? who.read() : undefined;
    const partyId = characterIds || role.value === "referee" ? undefined : party.value;
    const name = label.value.trim() || undefined;
    await issued(await game.post("/invite", { role: role.value, partyId, characterIds, name }));
  }
  return form(
    "Make the link",
    submit,
    h(
      "div.fields",
      field("For", role),
      field("Label", label, "Such as the player’s name."),
      parties.length > 1 && field("Party", party),
      h("fieldset", h("legend", "Only these characters"), who.node),
    ),
  );
}

async function showShare(game) {
  // The service keeps only hashes, so a link can be shown again only where it was made.
  const secrets = { ...savedGame(game.id)?.tokens };
  const shown = h("div", { tabindex: -1 });
  const list = h("ul.tokens");

  async function show(token) {
    const page = token.role === "referee" ? "referee" : "play";
    const label = `Link: ${describe(game, token)}`;
    shown.replaceChildren(await invitation(label, page, game.id, secrets[token.id], game.token));
    shown.focus();
  }

  async function issued(token) {
    secrets[token.id] = token.token;
    saveGame(game.session, game.token, secrets);
    await listTokens();
    await show(token);
  }

  function revoke(token) {
    const submit = async () => {
      await game.post("/revoke-token", { tokenId: token.id });
      shown.replaceChildren();
      await listTokens();
    };
    const warning = `Whoever has the link “${describe(game, token)}” is shut out at once.`;
    ask("Revoke this link?", "Revoke", submit, h("p", warning));
  }

  async function listTokens() {
    const { tokens } = await game.get("/tokens");
    const row = (token) => {
      const name = describe(game, token);
      const named = (verb) => ({ class: "quiet", "aria-label": `${verb}: ${name}` });
      const own = secrets[token.id] === game.token || token.id === "referee";
      return h(
        "li",
        h("span", name),
        secrets[token.id] && button("Show", () => attempt(() => show(token)), named("Show")),
        !own && button("Revoke", () => revoke(token), named("Revoke")),
      );
    };
    list.replaceChildren(...tokens.map(row));
    return tokens;
  }

  const first = (await listTokens()).find(({ id, role }) => role === "player" && secrets[id]);
  const making = fold("Make a link", inviteForm(game, issued));
  making.open = !first;
  dialog("Share", shown, list, making);
  if (first) await show(first);
}

export const openShare = (game) => attempt(() => showShare(game));
