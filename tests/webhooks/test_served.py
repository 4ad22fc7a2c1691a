"""Real processes, and the manual's examples."""

import doctest
import subprocess
from pathlib import Path

import pytest

from tests.support import redis
from tests.support.receiver import Held, Receiver, answer
from tests.support.server import LINKBOY, Server, Worker, environment

MANUAL = (Path(__file__).parents[2] / "docs" / "webhooks.md").read_text("utf-8")
APP_EXAMPLE = "https://app.example/linkboy"
DISCORD_EXAMPLE = "https://discord.com/api/webhooks/ID/TOKEN"


def test_the_manuals_examples_run(receiver):
    with Server("--webhook-prefixes", receiver.prefix) as server:
        text = MANUAL.replace("http://localhost:8000", server.url)
        text = text.replace(APP_EXAMPLE, receiver.url).replace(DISCORD_EXAMPLE, receiver.url)
        given = {"next_request": receiver.next_request}
        examples = doctest.DocTestParser().get_doctest(text, given, "webhooks", "", 0)
        results = doctest.DocTestRunner().run(examples)
    assert results.attempted
    assert not results.failed


def test_it_goes_on_after_a_crash_and_tells_no_secret(tmp_path):
    certificate = redis.make_certificate(tmp_path)
    with Receiver(certificate) as receiver, Receiver() as proxy:
        options = "--webhook-prefixes", receiver.prefix, "--log-level", "debug", "--log-requests"
        variables = {"SSL_CERT_FILE": str(certificate), "HTTPS_PROXY": proxy.origin}
        with Server(*options, **variables) as server:
            game = server.create()
            added = game.do("addWebhook", tokenId="player", url=receiver.url)
            assert game.post("addWebhook", {"url": f"{receiver.url}#"}).status_code == 422
            receiver.answers += [answer(204), held := Held(), answer(204), answer(410)]
            for text in ("One", "Two", "Three"):
                game.do("note", text=text)
            before = [receiver.next_request() for _ in range(2)]
            server.kill()
            held.let_go()
            server.start()
            after = [receiver.next_request() for _ in range(2)]
            assert receiver.texts == ["One", "Two", "Two", "Three"]
            assert before[1].id == after[0].id

            redis.wait_until(lambda: "Stopped a webhook" in server.log, "the 410")
            metrics = server.http.get("/metrics").text
            assert 'linkboy_webhook_attempts_total{result="gone"} 1.0' in metrics
            assert "linkboy_webhooks_stopped_total 1.0" in metrics
            assert server.stop() == 0
            for secret in (added["secret"], "private-path", receiver.origin):
                assert secret not in server.log + metrics


def test_a_worker_sends_for_an_api_that_has_none(receiver):
    prefixes = {"LINKBOY_WEBHOOK_PREFIXES": f"{receiver.origin}/other,{receiver.prefix}"}
    with (
        redis.durable() as store,
        Server("--redis-url", store.url, "--no-worker", **prefixes) as server,
        Worker(store.url, **prefixes) as worker,
    ):
        game = server.create()
        game.do("addWebhook", tokenId="spectator", url=receiver.url)
        receiver.answers.append(held := Held())
        game.do("note", text="One")
        assert receiver.next_request().text == "One"
        assert worker.stop() == 0
        held.let_go()
        worker.start()
        assert receiver.next_request().text == "One"


@pytest.mark.parametrize("prefix", ["app.example", "https://app.example/?key=1"])
def test_a_prefix_that_is_none_is_refused_at_the_start(prefix):
    command = [*LINKBOY, "worker", "--redis-url", "nowhere", "--webhook-prefixes", prefix]
    done = subprocess.run(command, capture_output=True, text=True, env=environment())
    assert done.returncode != 0
    assert "--webhook-prefixes" in done.stderr


def test_no_graphql_error_quotes_the_address(receiver):
    url = receiver.url
    add = 'addWebhook(sessionId: "s", input: %s) { __typename }'
    with Server("--webhook-prefixes", receiver.prefix) as server:
        game = server.create()

        def message(query, **variables):
            answer = server.graphql(query, game.tokens["referee"], **variables)
            assert "private-path" in url
            assert "private-path" not in str(answer)
            return answer["errors"][0]["message"]

        by_variable = f"mutation ($new: AddWebhookInput!) {{ {add % '$new'} }}"
        assert message(by_variable, new={"url": url}).endswith("required field 'tokenId'")
        whole = {"tokenId": "player", "url": url}
        for new in (
            url,
            [whole],
            whole | {"ur": 1},
            whole | {"url": [url]},
            whole | {"format": url},
        ):
            assert "$new" in message(by_variable, new=new)
        for literal in ('{url: "%s"}', '{tokenId: "player", url "%s"}', '{url: ["%s"]}'):
            assert message(f"mutation {{ {add % (literal % url)} }}")
