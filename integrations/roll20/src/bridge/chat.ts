/** Roll20's chat tab. None of this markup is a public API, so all of it is in this file. */

import { asText } from "../protocol.js";

const BOX = "#textchat-input textarea";
const SEND = "#textchat-input button";
const MESSAGES = "#textchat .content > .message[data-messageid]";

export interface Said {
  text: string;
  /** This tab's own user sent it. A speaker's name proves nothing: anyone can take any. */
  own: boolean;
}

export function isReady(): boolean {
  return [BOX, SEND, "#textchat .message"].every((selector) => document.querySelector(selector));
}

export function announce(text: string): void {
  send(`Linkboy: ${asText(text)}`);
}

export function whisper(text: string): void {
  send(`/w gm Linkboy: ${asText(text)}`);
}

let sending = false;

/** Borrows the chat box, and gives back the GM's draft, caret, speaker and focus. */
export function send(message: string): void {
  const box = document.querySelector<HTMLTextAreaElement>(BOX);
  const button = document.querySelector<HTMLButtonElement>(SEND);
  if (!box || !button) throw new Error("Roll20's chat box is missing.");
  const speaker = document.querySelector<HTMLSelectElement>("#speakingas");
  const { value, selectionStart, selectionEnd } = box;
  const [speaking, focused] = [speaker?.selectedIndex ?? 0, document.activeElement];
  box.value = message;
  if (speaker) speaker.selectedIndex = 0;
  sending = true;
  button.click();
  sending = false;
  if (speaker) speaker.selectedIndex = speaking;
  box.value = value;
  box.setSelectionRange(selectionStart, selectionEnd);
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}

/** Sees what the GM types before Roll20 does. What `wanted` picks goes to `take`, and no further. */
export function onTyped(wanted: (text: string) => boolean, take: (text: string) => void): void {
  const intercept = (event: Event, selector: string) => {
    const box = document.querySelector<HTMLTextAreaElement>(BOX);
    const text = box?.value.trim() ?? "";
    const aimed = event.target instanceof Element && event.target.closest(selector);
    if (sending || !box || !aimed || !wanted(text)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    box.value = "";
    take(text);
  };
  const isEnter = (event: KeyboardEvent) => event.key === "Enter" && !event.shiftKey;
  document.addEventListener("keydown", (event) => isEnter(event) && intercept(event, BOX), true);
  document.addEventListener("click", (event) => intercept(event, SEND), true);
}

/**
 * Greets the GM, and then gives each later message once. Roll20 draws old chat again at times of its
 * own choosing, but its message ids sort by time, so the greeting's id divides old from new.
 */
export function listen(greeting: string, hear: (said: Said) => void): () => void {
  const mark = Math.random().toString(36).slice(2, 8);
  const heard = new Set<string>();
  let since: string | undefined;
  const observer = new MutationObserver((changes) => {
    const added = changes.flatMap((it) => [...it.addedNodes]).filter((it) => it instanceof Element);
    for (const message of added.flatMap(messagesIn)) {
      const id = message.getAttribute("data-messageid") ?? "";
      if (since === undefined && message.textContent.includes(`(${mark})`)) since = id;
      if (since === undefined || id <= since || heard.has(id)) continue;
      heard.add(id);
      hear(read(message));
    }
  });
  const log = document.querySelector("#textchat") ?? document.body;
  observer.observe(log, { childList: true, subtree: true });
  whisper(`${greeting} (${mark})`);
  return () => observer.disconnect();
}

function messagesIn(added: Element): Element[] {
  return added.matches(MESSAGES) ? [added] : [...added.querySelectorAll(MESSAGES)];
}

function read(message: Element): Said {
  const body = message.cloneNode(true) as Element;
  for (const part of body.querySelectorAll(".by, .tstamp, .avatar, .flyout")) part.remove();
  // A whisper from anyone else is headed "(From …)".
  const heading = message.querySelector(":scope > .by")?.textContent ?? "";
  const ownWhisper = message.matches(".whisper") && heading.startsWith("(To ");
  return { text: body.textContent.trim(), own: ownWhisper || message.matches(".you") };
}
