import { type Game, Linkboy, type SessionView } from "@linkboy/sdk";

/** A way into one game. */
export interface Link {
  url: string;
  id: string;
  token: string;
}

export function openGame({ url, id, token }: Link): Game {
  return new Linkboy(url).game(id, token);
}

export function pageUrl({ url, id, token }: Link, page: "referee" | "play"): string {
  return `${url}/${page}#${new URLSearchParams({ session: id, token }).toString()}`;
}

/** An address as it was typed, without the slash that ends it. */
export function serviceUrl(text: string): string {
  const url = text.trim().replace(/\/+$/, "");
  if (/^https?:\/\/[^\s/#?][^\s#?]*$/i.test(url)) return url;
  throw new Error("The service's address begins with http:// or https://.");
}

/** Reads a pasted link, and asks the service whether it is the referee's. No error quotes it. */
export async function refereesLink(text: string): Promise<{ link: Link; session: SessionView }> {
  const [, url = "", fragment] = /^(.+)\/(?:referee|play)\/?#(.+)$/.exec(text.trim()) ?? [];
  const fields = new URLSearchParams(fragment);
  const [id, token] = [fields.get("session"), fields.get("token")];
  if (!id || !token) {
    throw new Error("Paste the referee's whole link, which ends /referee#session=…&token=….");
  }
  const link = { url: serviceUrl(url), id, token };
  const session = await openGame(link).getSession();
  if (session.you.role !== "referee")
    throw new Error("That is a player's link, not the referee's.");
  return { link, session };
}
