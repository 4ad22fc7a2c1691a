import { explain } from "@linkboy/tabletop";

/** Foundry finds `[[rolls]]` and `@Links[]` in decoded text, so a word joiner breaks them up. */
export function asHtml(text: string): string {
  return element("p", { textContent: text.replaceAll("[", "\u2060[") }).innerHTML;
}

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function inform(text: string): void {
  ui.notifications.info(asHtml(`Linkboy: ${text}`));
}

export function warn(problem: unknown): void {
  ui.notifications.warn(asHtml(`Linkboy: ${explain(problem)}`));
}
