"""Which addresses are allowed. Nothing here is called."""

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linkboy.sessions.webhooks.addresses import Address, Prefixes
from linkboy.settings import ServeOptions, WorkerOptions

USUAL = Prefixes(ServeOptions().sessions.webhook_prefixes)


def allowed(url, prefixes=USUAL):
    try:
        return prefixes.allow(Address.parse(url))
    except ValueError as error:
        assert url not in str(error)  # noqa: PT017
        return False


@pytest.mark.parametrize(
    "url",
    [
        "https://discord.com/api/webhooks/1/a-B_c",
        "HTTPS://Discord.COM:443/api/webhooks/1/a",
        "https://discord.com/api/webhooks/1/a?thread_id=2&x=%2F..",
    ],
)
def test_discords_are_allowed_by_default(url):
    assert allowed(url)
    assert Address.parse(url).is_discords


@pytest.mark.parametrize(
    "url",
    [
        "http://discord.com/api/webhooks/1/a",
        "http://discord.com:443/api/webhooks/1/a",
        "https://discord.com:8443/api/webhooks/1/a",
        "https://discord.com:0/api/webhooks/1/a",
        "https://discord.com:99999/api/webhooks/1/a",
        "https://discord.com.other.example/api/webhooks/1/a",
        "https://notdiscord.com/api/webhooks/1/a",
        "https://discord.com@other.example/api/webhooks/1/a",
        "https://other.example@discord.com/api/webhooks/1/a",
        "https://other.example\\@discord.com/api/webhooks/1/a",
        "https://other.example#discord.com/api/webhooks/1/a",
        "https://other.example/https://discord.com/api/webhooks/",
        "https://d\u0131scord.com/api/webhooks/1/a",
        "https://di\u017fcord.com/api/webhooks/1/a",
        "https://discord.com/api/webhooksx/1",
        "https://discord.com/api",
        "https://discord.com?/api/webhooks/1",
        "https://discord.com/api/webhooks/../users",
        "https://discord.com/api/webhooks/1/..",
        "https://discord.com/api/webhooks/%2e%2E/users",
        "https://discord.com/api/webhooks/..%2fusers",
        "https://discord.com/api/webhooks/%252e%252e/users",
        "https://discord.com/api/webhooks/..;/users",
        "https://discord.com/api/webhooks/..\\users",
        "https://discord.com/api/webhooks/.\t./users",
        "https://discord.com/api/webhooks/1/a\n",
        " https://discord.com/api/webhooks/1/a",
        "https://[::1/api/webhooks/1",
        "//discord.com/api/webhooks/1/a",
        "ftp://discord.com:443/api/webhooks/1/a",
    ],
)
def test_nothing_else_is(url):
    assert not allowed(url)


def test_a_prefix_ends_at_a_whole_part_of_the_path():
    prefixes = Prefixes(["http://app.example/in", "http://[::1]:81"])
    for url in ("http://app.example:80/in", "http://app.example/in/", "http://[::1]:81/any?x"):
        assert allowed(url, prefixes)
    for url in ("http://app.example/inner", "http://app.example//in", "http://[::1]/"):
        assert not allowed(url, prefixes)


def test_none_allows_nothing():
    for options in (ServeOptions, WorkerOptions):
        assert options(redis_url="x", webhook_prefixes="none").sessions.webhook_prefixes == ()


PIECES = st.sampled_from([*"/.\\@:?#%;a\t", "..", "/../", "%2e", "%2f", "/api/webhooks/", ":443"])


@settings(derandomize=True, max_examples=300)
@given(st.lists(PIECES, max_size=1), st.lists(PIECES, max_size=6))
def test_the_client_reads_an_allowed_address_as_it_was_checked(before, after):
    text = f"https://discord.com{''.join(before)}/api/webhooks/{''.join(after)}"
    if allowed(text):
        url = httpx.URL(text)
        assert (url.scheme, url.host, url.port, url.userinfo) == ("https", "discord.com", None, b"")
        assert url.path.startswith("/api/webhooks/")
        assert ".." not in url.path.split("/")
