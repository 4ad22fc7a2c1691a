"""Receivers that fail, stall or misbehave."""

import asyncio
import logging
import ssl
from contextlib import aclosing
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from linkboy.sessions.webhooks import posting
from linkboy.sessions.webhooks.addresses import Prefixes
from linkboy.sessions.webhooks.message import Answer, Message
from linkboy.sessions.webhooks.progress import GIVE_UP_MS
from tests.sessions.table import refused
from tests.support.receiver import Held, Receiver, answer, hang_up
from tests.support.redis import make_certificate

pytestmark = pytest.mark.anyio

DAY = 24 * 3600


async def test_a_message_is_tried_again_with_backoff_and_nothing_passes_it(hooked, receiver, clock):
    await hooked.add()
    receiver.answers += [answer(204), *[answer(500)] * 14]
    await hooked.say("One", "Two")
    for failures, longest in enumerate([*(2**n for n in range(12)), 3600, 3600], 1):
        await hooked.send()
        info, seconds = await hooked.info(), await hooked.seconds_to_wait()
        assert (info.state, info.failures, info.sent_up_to) == ("retrying", failures, 2)
        assert 0.799 * longest <= seconds <= 1.001 * longest
        clock.advance(seconds - 0.001)
        await hooked.say("Later")
        await hooked.send()
        assert len(receiver.requests) == 1 + failures
        clock.advance(0.001)
    await hooked.send()
    assert receiver.texts == ["One", *["Two"] * 15, *["Later"] * 14]
    assert len({(each.id, each.body) for each in receiver.requests[1:16]}) == 1
    info = await hooked.info()
    assert (info.state, info.failures) == ("active", 0)
    assert info.last_failure.detail == "The receiver answered with the status 500."


async def test_a_failure_within_an_entry_repeats_only_that_event(hooked, receiver, clock):
    await hooked.table.do("kindleLight", characterId="mira", kind="torch", seconds=60)
    await hooked.add(tokenId="referee")
    events = (await hooked.table.tick(seconds=60)).events
    receiver.answers += [answer(204), answer(503)]
    await hooked.send()
    clock.advance(1)
    await hooked.send()
    first, second, *rest = [event.text for event in events]
    assert receiver.texts == [first, second, second, *rest]


async def test_a_slow_store_does_not_make_it_pass_a_failed_message(
    hooked, receiver, clock, monkeypatch
):
    await hooked.add()
    await hooked.say("One", "Two")
    outbox = type(hooked.store.outbox)
    save = outbox.save
    monkeypatch.setattr(outbox, "save", lambda *given: clock.advance(2) or save(*given))
    receiver.answers.append(answer(500))
    await hooked.send()
    assert receiver.texts == ["One", "One", "Two"]


async def test_retry_after_is_kept_even_if_the_referee_resumes(hooked, receiver, clock):
    await hooked.add()
    await hooked.say("One")
    receiver.answers.append(answer(429, {"retry-after": "120"}))
    await hooked.send()
    await hooked.resume()
    assert await hooked.seconds_to_wait() == pytest.approx(120)
    clock.advance(119)
    await hooked.send()
    assert receiver.texts == ["One"]
    clock.advance(1)
    await hooked.send()
    assert receiver.texts == ["One", "One"]


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("1.5", 1.5), ("1e99", DAY), ("inf", DAY), ("-4", 0), ("nan", 0), ("soon", 0), ("", 0)],
)
def test_retry_after_is_bounded(text, seconds):
    assert Answer(429, {"retry-after": text}, b"").retry_after_ms == 1000 * seconds


def test_retry_after_may_be_a_date():
    date = format_datetime(datetime.now(UTC) + timedelta(hours=2), usegmt=True)
    assert 3600_000 < Answer(503, {"retry-after": date}, b"").retry_after_ms <= 7200_000


@pytest.mark.parametrize(("skip", "sent"), [(False, ["One", "Two", "Three"]), (True, ["Three"])])
async def test_410_stops_it_until_it_is_resumed(hooked, receiver, clock, skip, sent):
    await hooked.add()
    receiver.answers.append(answer(410))
    await hooked.say("One")
    await hooked.send()
    await hooked.say("Two")
    clock.advance(30 * DAY)
    info = await hooked.info()
    assert (info.state, info.last_failure.fault, info.next_try_at) == ("stopped", "gone", None)
    assert await hooked.coming() == {}
    assert (await hooked.resume(skipBacklog=skip)).state == "active"
    await hooked.say("Three")
    await hooked.send()
    assert receiver.texts[1:] == sent


async def test_a_backlog_can_be_skipped_while_it_is_being_sent(hooked, receiver):
    await hooked.add()
    await hooked.say("One", "Two")
    receiver.answers.append(held := Held())
    await hooked.begin()
    await hooked.resume(skipBacklog=True)
    await hooked.say("Three")
    held.let_go()
    await hooked.dispatcher.finish()
    assert receiver.texts == ["One", "Three"]


async def test_it_is_stopped_after_three_days_of_failing(hooked, receiver, clock):
    await hooked.add()
    await hooked.say("One")
    receiver.answers += [hang_up] * 3
    for ms, state in [(0, "retrying"), (GIVE_UP_MS - 2000, "retrying"), (2000, "stopped")]:
        clock.ms += ms
        await hooked.send()
        info = await hooked.info()
        assert (info.state, info.last_failure.fault) == (state, "unreachable")


async def test_it_follows_no_redirect_keeps_no_cookie_and_logs_no_address(
    hooked, receiver, clock, caplog
):
    caplog.set_level(logging.DEBUG)
    await hooked.add()
    await hooked.say("One")
    receiver.answers.append(answer(307, {"location": "/hooks/other", "set-cookie": "a=b"}))
    await hooked.send()
    assert (await hooked.info()).last_failure.status == 307
    clock.advance(1)
    await hooked.send()
    assert [each.path for each in receiver.requests] == ["/hooks/private-path"] * 2
    assert "cookie" not in map(str.lower, receiver.requests[1].headers)
    assert "httpcore" in caplog.text
    assert "private-path" not in caplog.text


async def test_the_address_is_checked_again_when_it_is_sent(hooked, receiver):
    await hooked.add()
    await hooked.say("One")
    narrower = (f"{receiver.prefix}other/",)
    await hooked.send(await hooked.another_dispatcher(narrower))
    info = await hooked.info()
    assert (info.state, info.last_failure.fault, receiver.requests) == ("stopped", "notAllowed", [])
    hooked.webhooks = (await hooked.process(narrower)).webhooks
    with refused("addressNotAllowed"):
        await hooked.resume()


async def test_a_receiver_that_never_answers_is_given_up_on(hooked, receiver, monkeypatch):
    monkeypatch.setattr(posting, "ANSWER_SECONDS", 0.05)
    await hooked.add()
    await hooked.say("One")
    receiver.answers.append(held := Held())
    await hooked.send()
    held.let_go()
    assert (await hooked.info()).last_failure.fault == "timedOut"


def endless(handler):
    answer(200, {"content-length": 10**15})(handler)
    while True:
        handler.wfile.write(b"x" * 4096)


async def post(receiver):
    async with aclosing(posting.Poster(Prefixes([receiver.prefix]))) as poster:
        return await poster.post(Message("msg_1", receiver.url, b"{}"), "whsec_AAAA")


async def test_only_the_beginning_of_an_answer_is_read(receiver, monkeypatch):
    monkeypatch.setattr(posting, "BODY_SECONDS", 3600)
    receiver.answers.append(endless)
    async with asyncio.timeout(60):
        assert (await post(receiver)).body == b"x" * posting.BODY_BYTES


async def test_a_success_stands_though_its_body_never_comes(receiver, monkeypatch):
    monkeypatch.setattr(posting, "BODY_SECONDS", 0.01)
    receiver.answers.append(answer(200, {"content-length": 10, "content-encoding": "gzip"}, b"x"))
    assert (await post(receiver)).succeeded


@pytest.mark.parametrize(
    "sent", [b"nonsense\r\n\r\n", b"HTTP/1.1 200 OK\r\n" + b"a: b\r\n" * 10**5], ids=len
)
async def test_an_answer_that_is_not_http_is_a_failure(receiver, sent):
    receiver.answers.append(lambda handler: handler.wfile.write(sent))
    assert await post(receiver) == "unreachable"


async def test_a_certificate_must_be_trusted(tmp_path, monkeypatch):
    certificate = make_certificate(tmp_path)
    with Receiver(certificate) as receiver:
        assert await post(receiver) == "unreachable"
        assert receiver.requests == []
        trusting = ssl.create_default_context(cafile=certificate)
        monkeypatch.setattr(posting, "_trusted_certificates", lambda: trusting)
        assert (await post(receiver)).status == 204
