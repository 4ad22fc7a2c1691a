"""A token follows its character from party to party."""

from contextlib import aclosing

import pytest

from linkboy.game.views.map import map_view
from linkboy.sessions import following
from tests.sessions.table import next_of, refused, texts, types

pytestmark = pytest.mark.anyio


async def with_rivals(table, *ids):
    await table.do("addCharacter", character={"id": "rook", "name": "Rook", "partyId": "rivals"})
    return (await table.invite(characterIds=list(ids))).token


async def move(table, id, party):
    await table.do("editCharacter", characterId=id, partyId=party)


async def tell_both(table, word):
    for party in ("party", "rivals"):
        await table.do("startTimer", name=f"{word}-{party}", partyId=party)


async def party_of(table, token):
    return (await table.view(token)).you.party_id


def words(lines):
    return [line.removesuffix(" begins.").split()[-1] for line in lines if "-" in line[2:]]


async def test_it_hears_each_party_only_while_it_is_there(table, process):
    token = await with_rivals(table, "odo")
    elsewhere = table.on(await process())
    async with aclosing(await elsewhere.sessions.stream(table.id, token)) as stream:
        opening = await next_of(stream)
        await tell_both(table, "before")
        await move(table, "odo", "rivals")
        await tell_both(table, "during")
        await move(table, "odo", "party")
        await tell_both(table, "after")
        streamed = []
        while "after-party" not in words(texts(*streamed)):
            streamed += (await next_of(stream)).entries
    assert words(texts(*streamed)) == ["before-party", "during-rivals", "after-party"]
    assert (await elsewhere.log(token, after=opening.cursor)).entries == streamed
    assert words((await table.recap(token)).splitlines()) == words(texts(*streamed))


async def test_it_acts_in_the_new_party_and_follows_an_undo_and_a_redo(table):
    token = await with_rivals(table, "odo")
    async with aclosing(await table.sessions.stream(table.id, token)) as stream:
        await next_of(stream)
        await move(table, "odo", "scouts")
        assert (await next_of(stream)).session.you.party_id == "scouts"
        done = await table.do("kindleLight", token, characterId="odo")
        assert done.events[0].party_id == "scouts"
        assert (await next_of(stream)).cursor == done.version
        with refused("unknownCharacter"):
            await table.do("kindleLight", token, characterId="mira")
        for name, party in [("undo", "scouts"), ("undo", "party"), ("redo", "scouts")]:
            await table.do(name)
            assert (await next_of(stream)).session.you.party_id == party
    assert await party_of(table, table.player) == "party"


async def test_a_token_for_several_stays_until_the_last_has_gone(table):
    token = await with_rivals(table, "odo", "mira")
    await move(table, "odo", "rivals")
    you = (await table.view(token)).you
    assert (you.party_id, you.character_ids) == ("party", ["mira"])
    await move(table, "mira", "rivals")
    assert (await table.view(token)).you.character_ids == ["odo", "mira"]
    await table.do("undo")
    assert await party_of(table, token) == "party"


async def test_one_made_after_the_move_follows_its_undo(table):
    await move(table, "odo", "scouts")
    token = (await table.invite(characterIds=["odo"])).token
    await table.do("undo")
    assert await party_of(table, token) == "party"


async def test_it_stays_where_its_character_was_lost_whoever_takes_the_id(table):
    token = await with_rivals(table, "odo")
    await move(table, "odo", "rivals")
    await table.do("removeCharacter", characterId="odo")
    await table.do("addCharacter", character={"name": "Odo"})
    await move(table, "odo", "scouts")
    assert await party_of(table, token) == "rivals"


@pytest.mark.parametrize("invited", [{"partyId": "rivals"}, {"characterIds": ["rook"]}])
async def test_two_parties_that_had_one_id_hear_nothing_of_each_other(table, invited):
    await with_rivals(table, "odo")
    old = (await table.invite(**invited)).token
    await tell_both(table, "old")
    async with aclosing(await table.sessions.stream(table.id, old)) as stream:
        await next_of(stream)
        await table.do("removeCharacter", characterId="rook")
        assert types(*(await next_of(stream)).entries)[-1] == "party.disbanded"
    await with_rivals(table, "odo")
    new = (await table.invite(**invited)).token
    await tell_both(table, "new")
    view = await table.view(old)
    assert (view.you.party_id, view.characters, view.timers) == (None, [], [])
    assert (await table.sessions.read(table.id, old, map_view)).areas == []
    with refused("forbidden"):
        await table.do("note", old, text="Hello?")
    heard = [{*words(texts(*(await table.log(each)).entries))} for each in (old, new)]
    assert [each & {"old-rivals", "new-rivals"} for each in heard] == [
        {"old-rivals"},
        {"new-rivals"},
    ]


async def test_a_partys_token_works_again_when_an_undo_or_a_redo_brings_it_back(table):
    await with_rivals(table, "odo")
    token = (await table.invite(partyId="rivals")).token
    await table.do("removeCharacter", characterId="rook")
    for name, party in [("undo", "rivals"), ("undo", None), ("redo", "rivals"), ("undo", None)]:
        await table.do(name)
        assert await party_of(table, token) == party
    await with_rivals(table, "odo")  # The first was a slip, and was never disbanded.
    assert await party_of(table, token) == "rivals"


async def test_past_its_limit_of_moves_it_forgets_and_hears_no_more(table, monkeypatch):
    monkeypatch.setattr(following, "STAYS", 2)
    token = await with_rivals(table, "odo")
    for word, party in [("first", "rivals"), ("second", "party"), ("third", "rivals")]:
        await tell_both(table, word)
        await move(table, "odo", party)
    assert words(texts(*(await table.log(token)).entries)) == ["third-party"]
