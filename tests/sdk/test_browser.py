import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.browser import chromium

PLAY = """async ({ url, id, token, userscript }) => {
  const { Linkboy } = await import("@linkboy/sdk");
  // A userscript's way out of the page gives whole bodies, and never a stream.
  const buffered = async (request) => {
    const response = await fetch(request);
    return new Response(await response.blob(), response);
  };
  const game = new Linkboy(url, { fetch: userscript ? buffered : undefined }).game(id, token);
  const heard = [], errors = [];
  const live = game.live({
    after: (await game.getSession()).version,
    pollMs: userscript ? 50 : undefined,
    onEntry({ events }) {
      heard.push(events[0].type);
      if (heard.length === 1) throw new Error("A fault in the page.");
      live.close();
    },
    onError: (error) => errors.push(error.message),
  });
  await game.kindleLight({ characterId: "mira" });
  await game.note({ text: "Onward." });
  await live.closed;
  const refused = await game.douseLight({ lightId: "none" }).catch((error) => error.code);
  const aborted = await game.pause({}, { signal: AbortSignal.abort() }).catch(({ name }) => name);
  return { secure: isSecureContext, heard, errors, status: live.status, refused, aborted };
}"""


@pytest.fixture(scope="module")
def page(node_project):
    files = partial(SimpleHTTPRequestHandler, directory=node_project)
    lan_name = ["--host-resolver-rules=MAP table.test 127.0.0.1", "--no-proxy-server"]
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as site, chromium(*lan_name) as browser:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        page = browser.new_page()
        page.goto(f"http://table.test:{site.server_port}/")
        yield page
        site.shutdown()


@pytest.mark.parametrize("userscript", [False, True])
def test_a_plain_http_page_of_another_origin_plays(page, game, userscript):
    given = {"url": game.server.url, "id": game.id, "token": game.tokens["referee"]}
    assert page.evaluate(PLAY, given | {"userscript": userscript}) == {
        "secure": False,
        "heard": ["light.kindled", "note.written"],
        "errors": ["A fault in the page."],
        "status": "closed",
        "refused": "unknownLight",
        "aborted": "AbortError",
    }
