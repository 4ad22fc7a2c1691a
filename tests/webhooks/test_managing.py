"""Adding, listing and removing webhooks, and what else ends them."""

import msgspec
import pytest

from linkboy.sessions.settings import WEBHOOKS
from linkboy.sessions.webhooks import managing
from linkboy.sessions.webhooks.addresses import DISCORD, Address
from linkboy.sessions.webhooks.webhook import WebhookFormat
from tests.sessions.table import refused

pytestmark = pytest.mark.anyio


async def test_only_the_first_answer_has_the_secret_and_none_the_address(hooked):
    added = await hooked.add(key="k", id="phones", eventTypes=["note.written", "light.low"] * 2)
    info = await hooked.info()
    assert (info.id, info.token_id, info.host) == ("phones", "player", "127.0.0.1")
    assert (info.format, info.state, info.sent_up_to) == ("standard", "active", 1)
    assert info.event_types == ["light.low", "note.written"]
    assert b"private-path" not in msgspec.json.encode(added)

    await hooked.say("Hello")
    table, request = hooked.table, (await hooked.store.load(hooked.table.id, ())).tokens
    receipt = await hooked.store.receipt(
        msgspec.json.decode(request)["webhooks"]["phones"]["request"]
    )
    shown = [info, await table.log(), await table.sessions.tokens(table.id, table.referee)]
    for text in (msgspec.json.encode(shown), await table.export(), receipt):
        assert added.secret.encode() not in text
        assert b"private-path" not in text
    copy = await table.copied()
    assert (await hooked.webhooks.listing(copy.id, copy.referee)).webhooks == []


async def test_a_repeat_gives_the_same_webhook_to_the_same_token_alone(hooked):
    added = await hooked.add(key="k")
    assert await hooked.add(key="k") == added
    with refused("idempotencyKeyReused"):
        await hooked.add(key="k", tokenId="referee")
    with refused("forbidden"):
        await hooked.add(hooked.table.player, key="k")
    other = await hooked.add((await hooked.table.invite(role="referee")).token, key="k")
    assert other.secret != added.secret

    for _ in range(2):
        assert [each.id for each in (await hooked.remove(added.id, "r")).webhooks] == [other.id]
    with refused("unknownWebhook"):
        await hooked.add(key="k")


async def test_bad_input_is_refused_by_name(hooked):
    await hooked.add(id="phones")
    with refused("unknownEventType") as caught:
        await hooked.add(eventTypes=["light.expired", "light.out", "torch"])
    assert caught.value.detail == "No event has the type 'light.out', 'torch'."
    with refused("unknownToken"):
        await hooked.add(tokenId="nobody")
    with refused("idTaken"):
        await hooked.add(id="phones")
    for url in (f"{hooked.receiver.origin}/private-path", f"{hooked.receiver.url}/../../x"):
        with refused("addressNotAllowed") as caught:
            await hooked.add(url=url)
        assert "private-path" not in caught.value.detail
    with refused("unknownWebhook"):
        await hooked.remove("other")
    with refused("unknownWebhook"):
        await hooked.resume(webhookId="other")
    for _ in range(WEBHOOKS - 1):
        await hooked.add()
    with refused("limitExceeded"):
        await hooked.add()


def test_discords_address_takes_discords_format():
    address = Address.parse(f"{DISCORD}1/a")
    assert managing.format_for(address, None) == "discord"
    with refused("noEffect"):
        managing.format_for(address, WebhookFormat.STANDARD)


@pytest.mark.parametrize("ending", ["remove", "revoke", "replace", "delete"])
async def test_it_ends_with_its_token_and_leaves_nothing(hooked, ending):
    table = hooked.table
    await hooked.add(id="phones")
    await hooked.say("Unsent")
    if ending == "remove":
        await hooked.remove("phones")
    elif ending == "delete":
        await table.sessions.delete(table.id, table.referee)
    else:
        await getattr(table.sessions, ending)(table.id, table.referee, "player")
    assert await hooked.coming() == await hooked.store.outbox.progress(table.id) == {}
    assert ending == "delete" or await hooked.listed() == []


async def test_it_outlasts_other_tokens_and_undo(hooked):
    table = hooked.table
    await table.tick()
    await hooked.add()
    await table.do("undo")
    await table.do("note", table.player, text="Hello")
    await table.sessions.replace(table.id, table.referee, "spectator")
    await table.sessions.revoke(table.id, table.referee, (await table.invite()).id)
    assert len(await hooked.listed()) == 1


async def test_it_ends_when_the_referees_own_old_secret_does(hooked):
    table = hooked.table
    await hooked.add(tokenId="referee")
    renewed = await table.sessions.replace(table.id, table.referee, "referee")
    assert len(await hooked.listed()) == 1
    table.referee = renewed.token
    assert await hooked.listed() == []


async def test_a_game_without_one_never_touches_the_outbox(hooked, monkeypatch):
    await hooked.remove((await hooked.add()).id)
    commits, commit = [], hooked.store.commit
    monkeypatch.setattr(hooked.store, "commit", lambda *it: commits.append(it[0]) or commit(*it))
    await hooked.table.do("note", hooked.table.player, text="Hello")
    [made] = commits
    assert made.webhooks is None
    assert b"webhooks" not in made.tokens
