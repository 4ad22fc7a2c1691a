// Builds and updates the page. Text only ever becomes text nodes, never markup.

export const $ = (selector) => document.querySelector(selector);

const HANDLERS = ["onclick", "onchange"];
const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `h("p.note", {title}, "text", child)`. Children that are false, null or empty are left out. */
export function h(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node[key] = value;
    else if (key === "style") node.style.cssText = value;
    else if (key.startsWith("aria-") && value != null) node.setAttribute(key, value);
    else if (value === true) node.setAttribute(key, "");
    else if (value != null && value !== false) node.setAttribute(key, value);
  }
  if (classes.length) node.classList.add(...classes);
  node.append(...present(children));
  return node;
}

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

/** Makes `parent` hold `children`, keeping the nodes that it can, with their focus and folds. */
export function patch(parent, ...children) {
  const focused = parent.contains(document.activeElement);
  reconcile(parent, present(children));
  if (focused && !parent.contains(document.activeElement)) parent.focus({ preventScroll: true });
}

const identity = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;

function reconcile(parent, children) {
  const unclaimed = new Map();
  for (const node of parent.childNodes) {
    if (!unclaimed.has(identity(node))) unclaimed.set(identity(node), []);
    unclaimed.get(identity(node)).push(node);
  }
  const nodes = children.map((child) => {
    const fresh = child instanceof Node ? child : new Text(child);
    const old = unclaimed.get(identity(fresh))?.shift();
    return old ? update(old, fresh) : fresh;
  });
  for (const node of [...unclaimed.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function update(old, fresh) {
  if (old instanceof Text) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (name === "style") old.style.cssText = value ?? "";
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) old[name] = fresh[name];
  reconcile(old, [...fresh.childNodes]);
  return old;
}

/** A modal dialog. Updates never touch it, so nothing typed there is lost. */
export function dialog(title, ...children) {
  const close = button("×", () => node.close(), { class: "quiet", "aria-label": "Close" });
  const node = h("dialog", { "aria-label": title }, h("header", h("h2", title), close), children);
  node.addEventListener("close", () => node.remove());
  document.body.append(node);
  node.showModal();
  node.querySelector("input, select, textarea")?.focus();
  return node;
}

/** A browser cannot point out a wrong value inside a closed fold, and would just not submit. */
function unfold(node) {
  const details = node.parentElement.closest("details");
  if (!details) return;
  details.open = true;
  unfold(details);
}

/** A form that shows whatever `submit` throws, and keeps what was typed. */
export function form(verb, submit, ...children) {
  const problem = h("div.problem", { role: "alert" });
  const send = h("button.primary", verb);
  async function attempt(action) {
    if (send.ariaDisabled === "true") return;
    send.ariaDisabled = "true";
    problem.replaceChildren();
    try {
      await action();
    } catch (error) {
      problem.append(h("span", error.message));
      if (error.overrule) problem.append(button("Overrule", () => attempt(error.overrule)));
      problem.scrollIntoView({ block: "nearest" });
    } finally {
      send.ariaDisabled = "false";
    }
  }
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(submit);
  };
  const node = h("form", { onsubmit }, children, h("div.submit", problem, send));
  node.addEventListener("invalid", ({ target }) => unfold(target), { capture: true });
  return node;
}

/** A dialog with one form, which closes once `submit` succeeds. */
export function ask(title, verb, submit, ...children) {
  async function finish(action) {
    try {
      await action();
      node.close();
    } catch (error) {
      const { overrule } = error;
      if (overrule) error.overrule = () => finish(overrule);
      throw error;
    }
  }
  const node = dialog(
    title,
    form(verb, () => finish(submit), children),
  );
  return node;
}

let ids = 0;

export function field(label, control, hint) {
  control.id = `field-${++ids}`;
  if (hint) control.setAttribute("aria-describedby", `hint-${ids}`);
  const help = hint && h("small", { id: `hint-${ids}` }, hint);
  return h("div.field", h("label", { for: control.id }, label), control, help);
}

/** `options` are `[value, label]` pairs. */
export const select = (options, chosen, attributes = {}) =>
  h(
    "select",
    attributes,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

export const fold = (summary, ...children) =>
  present(children).length > 0 && h("details", h("summary", summary), children);

export const svgFrom = (text, type = "image/svg+xml") =>
  new DOMParser().parseFromString(text, type).querySelector("svg");

export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
