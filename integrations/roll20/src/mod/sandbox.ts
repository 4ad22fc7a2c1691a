/** The part of Roll20's Mod API that we use. */

export interface Thing {
  id: string;
  get(property: string): string | number | boolean;
  set(properties: object): void;
}

export interface ChatMessage {
  type: string;
  content: string;
  playerid: string;
}

declare global {
  const state: Record<string, unknown>;
  function on(event: "ready", handler: () => void): void;
  function on(event: "chat:message", handler: (message: ChatMessage) => void): void;
  function on(
    event: "add:graphic" | "change:graphic:represents",
    handler: (it: Thing) => void,
  ): void;
  function findObjs(properties: object): Thing[];
  function getObj(type: string, id: string): Thing | undefined;
  function createObj(type: string, properties: object): Thing;
  function playerIsGM(playerId: string): boolean;
  function sendChat(speaker: string, text: string): void;
}
