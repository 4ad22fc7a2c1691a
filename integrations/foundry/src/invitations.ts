/** Each player gets a token for the characters whose actors they own, or else a spectator's. */

import { type Game, Refusal, type SessionView } from "@linkboy/sdk";
import type { Link } from "@linkboy/tabletop";

import { isKey, newSecretKey, publicKeyOf, seal, unseal } from "./sealing.js";
import { ID, type Invitation, type Table } from "./storage.js";

/** Foundry lets only a player, or a GM, write to that player's User. */
export async function askToBeInvited(): Promise<void> {
  const secretKey = game.settings.get(ID, "secretKey") || newSecretKey();
  await game.settings.set(ID, "secretKey", secretKey);
  const publicKey = publicKeyOf(secretKey);
  if (game.user.getFlag(ID, "publicKey") === publicKey) return;
  await game.user.setFlag(ID, "publicKey", publicKey);
}

export function invitedLink({ url, id }: Table): Link | undefined {
  const invitation = game.settings.get(ID, "invitations")[game.user.id];
  const secretKey = game.settings.get(ID, "secretKey");
  const token = invitation?.gameId === id && secretKey && unseal(invitation.sealedToken, secretKey);
  return token ? { url, id, token } : undefined;
}

export async function invitePlayers(api: Game, table: Table, session: SessionView): Promise<void> {
  const invitations = { ...game.settings.get(ID, "invitations") };
  const userIds = new Set([...game.users.contents.map((it) => it.id), ...Object.keys(invitations)]);
  for (const userId of userIds) {
    const user = game.users.get(userId);
    const old = invitations[userId]?.gameId === table.id ? invitations[userId] : undefined;
    const due = user && dueTo(user, table, session);
    if (
      old?.publicKey === due?.publicKey &&
      old?.characterIds.join() === due?.characterIds.join()
    ) {
      continue;
    }
    if (old) await revoke(api, old.tokenId);
    if (due) {
      const { characterIds, publicKey } = due;
      const { id, token } = await api.invite({
        name: `${user.name} in Foundry`.slice(-200),
        partyId: table.partyId,
        ...(characterIds.length ? { role: "player", characterIds } : { role: "spectator" }),
      });
      const sealedToken = seal(token, publicKey);
      invitations[userId] = { ...due, gameId: table.id, tokenId: id, sealedToken };
    } else {
      delete invitations[userId];
    }
    await game.settings.set(ID, "invitations", { ...invitations });
  }
}

function dueTo(
  user: User.Implementation,
  table: Table,
  session: SessionView,
): Pick<Invitation, "publicKey" | "characterIds"> | undefined {
  const publicKey = user.getFlag(ID, "publicKey");
  // A banned user has no role.
  if (user.isGM || !user.role || !isKey(publicKey)) return undefined;
  const owned = Object.entries(table.cast)
    .filter(([actorId]) => game.actors.get(actorId)?.testUserPermission(user, "OWNER"))
    .map(([, characterId]) => characterId);
  const played = session.characters.filter(
    (it) => it.partyId === table.partyId && owned.includes(it.id),
  );
  return { publicKey, characterIds: played.map((it) => it.id).sort() };
}

async function revoke(api: Game, tokenId: string): Promise<void> {
  try {
    await api.revokeToken({ tokenId });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "unknownToken")) throw error;
  }
}
