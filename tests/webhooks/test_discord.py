"""Discord's format, sent to a stand-in."""

import pytest

from linkboy.sessions.webhooks import discord
from linkboy.sessions.webhooks.message import Answer
from tests.support.receiver import answer

pytestmark = pytest.mark.anyio

NOTE = "**0:00** Note from the referee: "


def contents(receiver):
    return [request.json["content"] for request in receiver.requests]


async def test_it_pings_nobody_and_keeps_text_as_text(hooked, receiver):
    await hooked.add(format="discord", url=f"{receiver.url}?thread_id=7&wait=false")
    await hooked.say(
        "@everyone <@&1> **b** ||s|| `c` \\ [a](http://b) :ox:bat:\n# H\n-# small\u202e"
    )
    await hooked.send()
    [request] = receiver.requests
    assert request.path == "/hooks/private-path?thread_id=7&wait=true"
    assert request.json == {
        "content": NOTE + r"\@everyone \<\@\&1\> \*\*b\*\* \|\|s\|\| \`c\` \\ \[a\](http\://b) "
        r":ox\:bat\: \# H -\# small" + "\ufffd",
        "allowed_mentions": {"parse": []},
        "flags": 4,
    }


async def test_what_is_waiting_shares_a_message_and_is_marked(hooked, receiver):
    await hooked.add(format="discord", tokenId="referee", eventTypes=["note.written"])
    await hooked.say("One")
    await hooked.table.tick(seconds=3900)
    await hooked.table.whisper()
    await hooked.table.do("undo")
    await hooked.send()
    assert contents(receiver) == [
        f"{NOTE}One\n**1:05** *(secret)* *(undone)* Note from the referee: A secret."
    ]


async def test_no_message_is_too_long(hooked, receiver):
    await hooked.add(format="discord")
    full = "x" * (2000 - len(NOTE))
    await hooked.say(full, "a" * 900, "b" * 900, "c" * 900, "🔥" * 1500, "*" * 20_000)
    await hooked.send()
    assert contents(receiver) == [
        NOTE + full,
        f"{NOTE}{'a' * 900}\n{NOTE}{'b' * 900}",
        NOTE + "c" * 900,
        NOTE + "🔥" * 983 + "…",
        NOTE + "\\*" * 983 + "…",
    ]


async def test_it_waits_for_an_empty_bucket_to_refill(hooked, receiver, clock):
    await hooked.add(format="discord")
    limits = {"x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "1.5"}
    receiver.answers.append(answer(200, limits, b"{}"))
    await hooked.say("One")
    await hooked.send()
    await hooked.say("Two", "Three")
    clock.advance(1.499)
    await hooked.send()
    assert (contents(receiver), (await hooked.info()).state) == ([f"{NOTE}One"], "active")
    clock.advance(0.001)
    await hooked.send()
    assert contents(receiver)[1:] == [f"{NOTE}Two\n{NOTE}Three"]


async def test_a_message_that_was_rate_limited_is_sent_whole_after_the_wait(
    hooked, receiver, clock
):
    await hooked.add(format="discord")
    receiver.answers.append(answer(429, body=b'{"retry_after": 6.5, "global": false}'))
    await hooked.say("One", "Two")
    await hooked.send()
    assert await hooked.seconds_to_wait() == pytest.approx(6.5)
    clock.advance(6.5)
    await hooked.send()
    assert contents(receiver) == [f"{NOTE}One\n{NOTE}Two"] * 2
    assert receiver.requests[0].id == receiver.requests[1].id


@pytest.mark.parametrize(
    ("status", "headers", "body", "fault", "wait_ms"),
    [
        (200, {"x-ratelimit-remaining": "1", "x-ratelimit-reset-after": "2"}, b"", None, 0),
        (429, {"retry-after": "3"}, b"<html>", "rejected", 3000),
        (429, {}, b'{"\xff": "\xff", "retry_after": "soon"}', "rejected", 0),
        (429, {}, b'{"a":' + b"[" * 16_000, "rejected", 0),
        (400, {}, b"", "rejected", 0),
        (401, {}, b"", "gone", 0),
        (404, {}, b"", "gone", 0),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_each_answer_means(status, headers, body, fault, wait_ms):
    attempt = discord.judge(Answer(status, headers, body))
    assert (attempt.fault, attempt.wait_ms) == (fault, wait_ms)
