// A token as a link, and as a QR code that a phone can follow.

import { getJson, request } from "./api.js";
import { button, field, h, select, svgFrom } from "./dom.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export function linkTo(page, id, token, host) {
  const url = new URL(page, location.href);
  if (host) url.hostname = host;
  url.hash = new URLSearchParams({ session: id, token });
  return url.href;
}

export function copyable(label, link) {
  const input = h("input", { readonly: true, value: link, onfocus: () => input.select() });
  const copy = button("Copy", () => {
    input.select();
    // A page on a plain-HTTP address has no navigator.clipboard.
    if (document.execCommand("copy")) copy.textContent = "Copied";
  });
  return h("div.copyable", field(label, input), copy);
}

function whyUnreachable(hosts) {
  const remedy = hosts
    ? ["Restart Linkboy with ", h("code", "--host 0.0.0.0"), ", then open Share for a QR code."]
    : "Open this page by the computer’s network address, and share the link from there.";
  return h("p.notice", h("strong", "Phones cannot reach this link yet. "), remedy);
}

/** The link for other devices: by this computer's network address, if the page is on localhost. */
export async function invitation(label, page, id, token, referee) {
  const local = LOOPBACK.test(location.hostname);
  const { hosts } = local ? await getJson("pages/network.json") : {};
  const node = h("div.invitation");
  if (local && !hosts?.length) {
    node.append(h("div", copyable(label, linkTo(page, id, token)), whyUnreachable(hosts)));
    return node;
  }
  async function show(host) {
    const link = linkTo(page, id, token, host);
    const response = await request(`pages/qr/${id}`, {
      method: "POST",
      token: referee,
      body: link,
    });
    const code = svgFrom(await response.text(), "text/html");
    const choice = { onchange: ({ target }) => show(target.value) };
    const addresses = (hosts ?? []).map((each) => [each, each]);
    node.replaceChildren(
      h("div.qr", { role: "img", "aria-label": `QR code: ${label}` }, code),
      h(
        "div",
        copyable(label, link),
        local && h("small", "Phones must be on the same network as this computer."),
        addresses.length > 1 && field("This computer’s address", select(addresses, host, choice)),
      ),
    );
  }
  await show(hosts?.[0]);
  return node;
}
