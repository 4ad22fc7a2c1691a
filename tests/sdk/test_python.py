"""What a Python programmer expects of the SDK's methods."""

import asyncio
import inspect
import io
import json
import sys

import pytest

from tests.sdk.packages import ROOT

sys.path.append(str(ROOT / "sdk/python/src"))

from linkboy_sdk import OMITTED, AsyncGame, AsyncLinkboy, Game, Linkboy

TOMB = "areas:\n  - {id: tomb, name: Tömb}\n"


@pytest.fixture
def service(proxy):
    with Linkboy(proxy.url) as service:
        yield service


@pytest.fixture
def table(service, game):
    return service.game(game.id, game.tokens["referee"])


@pytest.fixture
def tomb(tmp_path):
    (tmp_path / "tomb.yaml").write_text(TOMB, encoding="utf-8")
    return tmp_path / "tomb.yaml"


def test_a_lone_required_argument_may_be_given_by_position(service, table):
    assert service.get_ruleset("bx") == service.get_ruleset(id="bx")
    assert table.note("Onward.", secret=True).events[0].type == "note.written"


def test_a_wrong_call_is_python_s_own_error_and_is_not_sent(table, proxy):
    with pytest.raises(TypeError, match=r"pass_time\(\) takes 1 positional argument"):
        table.pass_time(2)
    with pytest.raises(TypeError, match="unexpected keyword argument 'minutes'"):
        table.pass_time(minutes=5)
    with pytest.raises(TypeError, match="missing 1 required positional argument: 'light_id'"):
        table.douse_light()
    assert not proxy.paths


def test_none_for_a_parameter_of_the_url_leaves_it_out(service):
    assert service.convert_dungeon(TOMB, cell_feet=None).dungeon.areas


@pytest.mark.parametrize("client", [Linkboy, AsyncLinkboy, Game, AsyncGame])
def test_every_method_has_a_real_signature_and_says_what_it_does(client):
    for name, method in inspect.getmembers(client, inspect.isfunction):
        if "generated" in method.__module__ and not name.startswith("_"):
            kinds = {each.kind for each in inspect.signature(method).parameters.values()}
            assert inspect.Parameter.VAR_POSITIONAL not in kinds
            assert (inspect.Parameter.VAR_KEYWORD in kinds) == (name == "run_action")
            assert inspect.getdoc(method)
            assert inspect.iscoroutinefunction(method) == client.__name__.startswith("Async")


def test_help_gives_each_argument_s_type_and_meaning(table):
    turns = inspect.signature(table.pass_time).parameters["turns"]
    assert (turns.annotation, turns.default) == ("float | None", OMITTED)
    assert "overrule: Referee only" in inspect.getdoc(table.pass_time)


def test_a_file_is_a_path_an_open_file_or_its_contents(service, tomb):
    with tomb.open("rb") as binary, tomb.open(encoding="utf-8") as text:
        for file in (tomb, binary, text, io.StringIO(TOMB), TOMB, TOMB.encode()):
            assert [each.name for each in service.convert_dungeon(file).dungeon.areas] == ["Tömb"]


def test_several_files_keep_their_names(service, tomb):
    table = tomb.with_name("level 2.csv")
    table.write_text("1-2, 2d4 gnolls\n3-6, an ogre\n")
    dungeon = service.convert_dungeon([io.StringIO(TOMB), table]).dungeon
    assert (dungeon.areas[0].id, dungeon.tables[0].level) == ("tomb", 2)


def test_an_open_file_is_sent_whole_again_after_a_lost_reply(table, tomb, proxy):
    proxy.faults = ["drop"]
    with tomb.open("rb") as file:
        table.add_files(file)
    assert [each.name for each in table.get_map().areas] == ["Tömb"]


def test_an_export_is_taken_back_in_any_form(service, table, game, tmp_path):
    table.kindle_light("mira")
    saved = tmp_path / "saved.json"
    saved.write_text(json.dumps(game.get("/export")))
    with saved.open() as opened:
        for file in (table.export_session(), saved, opened, saved.read_text()):
            assert service.import_session(file).session.lights == table.get_session().lights


def test_a_file_s_name_is_not_added_to_a_game(table, proxy):
    with pytest.raises(ValueError, match=r"looks like its name\. Give a pathlib\.Path"):
        table.add_files("my maps/tomb")
    assert not proxy.paths


def test_what_is_no_file_is_named(service):
    with pytest.raises(TypeError, match="not int"):
        service.convert_dungeon(3)


def test_one_async_client_follows_the_map_while_it_runs_an_action_with_real_dice(server):
    crypt = server.create(houseRules={"wandering": {"enabled": False}})
    asked = []

    async def play():
        async with AsyncLinkboy(server.url) as service:
            referee, player = (
                service.game(crypt.id, crypt.tokens[by]) for by in ("referee", "player")
            )

            async def roll_dice(roll, question):
                asked.append(roll.purpose)
                await player.note("Back in a moment.")
                return [1]

            async with referee.live() as live:
                await anext(live)
                before = live.map
                force = next(each for each in live.actions.actions if each.procedure == "forceDoor")
                outcome = await referee.with_dice(roll_dice).run_action(force)
                while live.session.version < outcome.version:
                    await anext(live)
                return outcome, before, live.map, await referee.get_map()

    outcome, before, kept, fresh = asyncio.run(play())
    rolled = [event for event in outcome.events if event.type == "dice.rolled"]
    assert asked
    assert [(each.purpose, each.faces) for each in rolled] == [(each, [1]) for each in asked]
    assert before.exits != kept.exits == fresh.exits
