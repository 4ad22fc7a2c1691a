"""What a webhook is sent: just what its token hears."""

import msgspec
import pytest
from standardwebhooks import Webhook

from linkboy.sessions.webhooks.backlog import ENTRIES_AT_ONCE
from linkboy.sessions.webhooks.standard import BODY_BYTES
from tests.support.receiver import Held

pytestmark = pytest.mark.anyio


async def test_each_event_from_now_on_is_sent_once_and_signed(hooked, receiver):
    await hooked.say("Before")
    added = await hooked.add(id="phones")
    await hooked.say("Kæmpe 🔥", "Two")
    await hooked.send()
    await hooked.say("Three")
    await hooked.send()
    assert receiver.texts == ["Kæmpe 🔥", "Two", "Three"]
    assert len({request.id for request in receiver.requests}) == 3
    request = receiver.requests[0]
    [event] = (await hooked.table.log(after=2)).entries[0].events
    assert Webhook(added.secret).verify(request.body, request.headers) == {
        "type": "note.written",
        "data": {
            "sessionId": hooked.table.id,
            "webhookId": "phones",
            "tokenId": "player",
            "version": 3,
            "undone": False,
            "whole": True,
            "event": msgspec.to_builtins(event),
        },
    }
    info = await hooked.info()
    assert (info.state, info.sent_up_to, info.next_try_at) == ("active", 5, None)
    assert await hooked.coming() == {}


@pytest.mark.parametrize("promptly", [True, False])
async def test_each_kind_of_token_is_sent_its_own_log(hooked, receiver, promptly):
    table = hooked.table
    await table.do("addCharacter", character={"id": "rook", "name": "Rook", "partyId": "rivals"})
    tokens = {name: getattr(table, name) for name in ("referee", "player", "spectator")}
    for id in ("odo", "rook"):
        invited = await table.invite(characterIds=[id])
        tokens[invited.id] = invited.token
    for id in tokens:
        await hooked.add(tokenId=id)
    start = (await table.view()).version
    both = [("startTimer", {"name": party, "partyId": party}) for party in ("party", "rivals")]
    for name, input in [
        ("kindleLight", {"characterId": "mira", "kind": "torch", "seconds": 60}),
        ("note", {"text": "Hidden", "secret": True}),
        ("roll", {"dice": "1d6", "rolls": [{"purpose": "roll", "faces": [4]}]}),
        *both,
        ("editCharacter", {"characterId": "odo", "partyId": "rivals"}),
        *both,
        ("undo", {}),
        ("undo", {}),
        ("undo", {}),
        ("move", {"exitId": "north", "characterIds": ["mira"]}),
        *both,
        ("passTime", {"turns": 1}),
    ]:
        await table.do(name, **input)
        if promptly:
            await hooked.send()
    await hooked.send()

    sent = [request.json["data"] for request in receiver.requests]
    logs = set()
    for id, token in tokens.items():
        entries = (await table.log(token, after=start)).entries
        log = [(e.version, event) for e in entries for event in msgspec.to_builtins(e.events)]
        assert [(each["version"], each["event"]) for each in sent if each["tokenId"] == id] == log
        logs.add(str(log))
    assert len(logs) == 4  # Only the player and the spectator hear alike.


async def test_it_is_sent_only_the_types_that_it_chose_however_far_apart(hooked, receiver):
    await hooked.add(eventTypes=["note.written"])
    await hooked.say("First")
    for _ in range(2 * ENTRIES_AT_ONCE):
        await hooked.table.tick()
    await hooked.table.whisper()
    await hooked.say("Last")
    await hooked.send()
    assert receiver.texts == ["First", "Last"]


async def test_an_undone_entry_is_marked_and_an_undone_note_is_withdrawn(hooked, receiver):
    await hooked.add()
    await hooked.say("Stands")
    await hooked.table.tick()
    await hooked.say("Meant as a secret")
    receiver.answers.append(held := Held())
    await hooked.begin()  # It has read all three by now.
    for _ in range(2):
        await hooked.table.do("undo")
    held.let_go()
    await hooked.dispatcher.finish()
    assert [(each.json["type"], each.json["data"]["undone"]) for each in receiver.requests] == [
        ("note.written", False),
        ("time.passed", True),
        ("step.undone", False),
        ("step.undone", False),
    ]


async def test_a_revocation_stops_a_backlog_at_the_message_in_flight(hooked, receiver):
    table = hooked.table
    await hooked.add()
    await hooked.say("One", "Two")
    receiver.answers.append(held := Held())
    await hooked.begin()
    await table.sessions.revoke(table.id, table.referee, "player")
    held.let_go()
    await hooked.dispatcher.finish()
    assert receiver.texts == ["One"]
    assert await hooked.coming() == {}


async def test_it_is_told_of_a_trim_only_if_that_took_entries_from_it(hooked, receiver):
    await hooked.add(eventTypes=["note.written"])
    await hooked.say("Sent")
    await hooked.send()
    await hooked.table.trim(2)
    await hooked.send()
    assert (await hooked.info()).missed_up_to is None
    await hooked.say("Trimmed", "Kept")
    await hooked.table.trim(4)
    await hooked.send()
    assert receiver.texts[:2] == ["Sent", "Kept"]
    assert [each.json["data"]["event"]["upTo"] for each in receiver.requests[2:]] == [4]
    assert (await hooked.info()).missed_up_to == 4


async def test_a_long_event_is_shortened(hooked, receiver):
    await hooked.add()
    await hooked.say("\x01" * 20_000)
    await hooked.send()
    [request] = receiver.requests
    assert len(request.body) <= BODY_BYTES
    assert (request.json["data"]["whole"], request.text) == (False, "\x01" * 2000)


async def test_a_note_that_was_passed_over_is_not_sent_after_a_redo(hooked, receiver):
    await hooked.add()
    await hooked.say("Back again")
    await hooked.table.do("undo")
    await hooked.send()
    await hooked.table.do("redo")
    await hooked.send()
    assert [each.json["type"] for each in receiver.requests] == ["step.undone", "step.redone"]
    assert receiver.requests[-1].json["data"]["event"]["text"] == "The referee puts back a note."


async def test_a_type_that_only_the_referee_hears_is_accepted_and_never_sent(hooked, receiver):
    for id in ("player", "referee"):
        await hooked.add(tokenId=id, eventTypes=["wandering.checked"])
    await hooked.table.do("checkWandering")
    await hooked.send()
    assert [each.json["data"]["tokenId"] for each in receiver.requests] == ["referee"]
