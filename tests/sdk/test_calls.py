import json
import re
from datetime import datetime, timedelta

import pytest
from msgspec import structs

from linkboy.api.operation import encode
from linkboy.api.problems import problem
from linkboy.game.catalog import PROCEDURES
from linkboy.game.codes import Code
from linkboy.game.setup import EXAMPLE
from tests.api.helpers import with_picture
from tests.support.pictures import noise, saved


def refusal(status, code, retry_after):
    sent = problem(Code.STALE, "No.", status, retry_after=retry_after)
    return status, "application/problem+json", encode(structs.replace(sent, code=code))


def elapsed(game):
    return game.get()["clock"]["elapsedSeconds"]


def test_each_procedure_takes_its_example_and_gives_its_outcome_whole(server, game, connect):
    client = connect(game, url=server.url)
    for name, procedure in PROCEDURES.items():
        game = server.create(seed="example", ruleset=procedure.example_ruleset)
        for earlier in procedure.after:
            game.do(earlier, **PROCEDURES[earlier].example)
        client.order(do="open", id=game.id, token=game.tokens["referee"])
        outcome = client.call(name, key=name, **procedure.example)
        # The same key replays the outcome, but only if the input was the same.
        replay = game.post(name, procedure.example, headers={"Idempotency-Key": name})
        assert outcome["events"] == replay.json()["events"], name


def test_a_refusal_has_the_fields_that_say_what_to_do_next(server, connect):
    game = server.create()
    client = connect(game)
    game.do("editCharacter", characterId="mira", supplies={"torch": 0})
    for field, name, input in [
        ("overrulable", "kindleLight", {"characterId": "mira"}),
        ("remedy", "move", {"exitId": "north"}),
        ("roll", "roll", {"dice": "1d6", "askForRolls": True}),
    ]:
        sent = game.post(name, input).json()[field]
        assert sent
        assert client.attempt(name, **input)["more"][field] == sent


def test_an_offered_action_runs_as_it_came_and_lands_once(game, connect, proxy):
    client = connect(game, by="player")
    offers = client.call("getActions")["actions"]
    kindle = next(each for each in offers if each["procedure"] == "kindleLight")
    proxy.faults = ["drop"]
    assert client.call("runAction", action=kindle)["events"][0]["type"] == "light.kindled"
    assert len(game.get()["lights"]) == 1


def test_extras_are_laid_over_an_action_s_input(game, connect):
    roll = {"procedure": "roll", "input": {"dice": "1d6", "ifVersion": 99}}
    rolls = [{"purpose": "roll", "faces": [2, 17]}]
    extras = {"dice": "1d20", "edge": "advantage", "ifVersion": None, "rolls": rolls}
    (rolled,) = connect(game).call("runAction", action=roll, extras=extras)["events"]
    assert rolled["result"] == 17


def test_an_action_goes_to_its_procedure_s_path_even_if_that_is_newer(game, connect, proxy):
    client, paths = connect(game), {name: each.path for name, each in PROCEDURES.items()}
    paths["castMagicMissile"] = "cast-magic-missile"
    proxy.faults = [refusal(409, "stale", None)] * len(paths)
    for name in paths:
        client.attempt("runAction", action={"procedure": name, "input": {}})
    assert proxy.paths == [f"{game.path}/{path}" for path in paths.values()]


def test_reads_give_what_the_service_sends(server, connect):
    game = server.create()
    game.do("note", text="Ünïcode 🔥", secret=True)
    client = connect(game)
    for name in ("Map", "Actions", "Rules", "Tables"):
        assert client.call(f"get{name}") == game.get(f"/{name.lower()}")
    assert client.call("getLog", after=1, limit=1) == game.get("/log", after=1, limit=1)
    assert "Ünïcode 🔥" in client.call("getRecap")
    assert "Ünïcode" not in client.call("getRecap", forPlayers=True)
    assert client.call("listRulesets") == server.http.get("/v1/rulesets").json()
    assert client.call("getRuleset", id="odd") == server.http.get("/v1/rulesets/odd").json()


def test_a_picture_comes_as_its_bytes(server, connect):
    file = saved(noise(9, 9), "JPEG")
    assert bytes(connect(with_picture(server, file)).call("getPicture", level=1)) == file


def test_files_go_there_and_back(game, connect):
    client = connect(game)
    game.do("kindleLight", characterId="mira")
    export = client.call("exportSession")
    assert export == game.get("/export")
    assert client.call("importSession", file=export)["session"]["lights"] == game.get()["lights"]
    dungeon = client.call("convertDungeon", file="1-2, 2d4 gnölls\n3-6, an ogre\n")["dungeon"]
    assert "gnöll" in json.dumps(dungeon, ensure_ascii=False)
    client.call("createSession", ruleset="odd", dungeon=dungeon)
    assert client.call("addFiles", file="1-2, 2d4 gnölls\n3-6, an ogre\n")["format"] == "table"
    assert "gnöll" in json.dumps(client.call("getDungeon")["tables"], ensure_ascii=False)
    assert client.call("deleteSession") == {"id": game.id}


def test_null_clears_a_field_and_an_omitted_one_is_kept(game, connect):
    client = connect(game)
    (renamed,) = client.call("editCharacter", characterId="mira", name="M")["session"]["characters"]
    assert renamed["supplies"] == {"torch": 6}
    client.call("editCharacter", characterId="mira", supplies=None)
    (cleared,) = game.get()["characters"]
    assert (cleared["name"], cleared["supplies"]) == ("M", None)


def test_a_refusal_is_typed_and_not_sent_again(game, connect, proxy):
    client = connect(game)
    assert client.attempt("douseLight", lightId="none")["refusal"]["code"] == "unknownLight"
    refused = client.attempt("passTime", seconds=-1)["refusal"]
    assert refused == {
        "status": 422,
        "code": "invalidInput",
        "detail": game.post("passTime", {"seconds": -1}).json()["detail"],
        "fields": ["seconds"],
    }
    assert len(proxy.paths) == 2


@pytest.mark.parametrize(
    "fault",
    ["drop", "hang", refusal(503, "storeAway", 1), (502, "text/html", b"Bad gateway")],
    ids=["dropped", "hung", "store away", "bad gateway"],
)
def test_a_command_lands_once_whatever_became_of_the_first_reply(game, connect, proxy, fault):
    client = connect(game, timeout=2 if fault == "hang" else 60)
    proxy.faults = [fault]
    assert client.call("passTime", seconds=60)["session"]["clock"]["elapsedSeconds"] == 60
    assert elapsed(game) == 60
    assert len(proxy.keys) > len(set(proxy.keys)) == 1

    client.call("passTime", seconds=60)
    assert elapsed(game) == 120


def test_a_session_is_created_once_though_the_reply_was_dropped(game, connect, proxy):
    proxy.faults = ["drop"]
    created = connect(game).call("createSession", **EXAMPLE)
    headers = {"Idempotency-Key": proxy.keys[0]}
    first = game.server.http.post("/v1/sessions", json=EXAMPLE, headers=headers).json()
    assert created["session"]["id"] == first["session"]["id"]


@pytest.mark.parametrize("sdk", ["polling"])
def test_with_no_secure_random_source_a_session_is_asked_for_once_with_no_key(game, connect, proxy):
    client = connect(game)
    assert client.call("createSession", **EXAMPLE)["tokens"]
    proxy.faults = ["drop"]
    assert "result" not in client.attempt("createSession", **EXAMPLE)
    assert proxy.keys == ["", ""]


def test_a_command_in_doubt_gives_the_key_that_settles_it(game, connect, proxy):
    client = connect(game, retries=1)
    proxy.faults = ["drop", refusal(429, "rateLimited", 3600)]
    key = client.attempt("passTime", seconds=60)["unreachable"]
    client.call("passTime", key=key, seconds=60)
    assert elapsed(game) == 60


def test_a_long_wait_is_left_to_the_caller(game, connect, proxy):
    proxy.faults = [refusal(429, "rateLimited", 3600)]
    assert connect(game).attempt("getSession")["refusal"]["code"] == "rateLimited"


def test_a_page_that_is_not_linkboy_is_no_result(game, connect, proxy):
    proxy.faults = [(200, "text/html", b"<h1>Log in to the Wi-Fi</h1>")]
    assert "unreachable" in connect(game, retries=0).attempt("getSession")


def test_a_deletion_whose_reply_is_lost_is_not_reported_as_refused(game, connect, proxy):
    proxy.faults = ["drop"]
    assert "unreachable" in connect(game).attempt("deleteSession")


def test_a_newer_service_s_events_values_and_fields_come_through(game, connect, proxy):
    proxy.rewrite = lambda body: (
        body.replace(b'"light.kindled"', b'"light.enchanted","colour":"blue"')
        .replace(b'"burning"', b'"smouldering"')
        .replace(b'"clock":', b'"weather":"fog","clock":')
    )
    outcome = connect(game).call("kindleLight", characterId="mira")
    (known,) = (event for event in game.events() if event["type"] == "light.kindled")
    assert known | {"type": "light.enchanted", "colour": "blue"} in outcome["events"]
    assert outcome["session"]["lights"][0]["state"] == "smouldering"
    assert outcome["session"]["weather"] == "fog"


def test_a_newer_service_s_code_comes_through(game, connect, proxy):
    proxy.faults = [refusal(409, "doorCursed", None)]
    assert connect(game).attempt("passTime", turns=1)["refusal"]["code"] == "doorCursed"


def shifted(hours):
    def shift(match):
        return (datetime.fromisoformat(match[0].decode()) + timedelta(hours=hours)).isoformat()

    return lambda body: re.sub(rb"\d{4}-\d\d-\d\dT[\d:.]+Z", lambda m: shift(m).encode(), body)


@pytest.mark.parametrize("hours", [-3, 3])
def test_a_countdown_is_right_on_a_device_whose_clock_is_wrong(game, connect, proxy, hours):
    game.do("changeHouseRules", houseRules={"clock": {"mode": "realtime"}})
    proxy.rewrite = shifted(hours)
    client = connect(game)
    client.call("kindleLight", characterId="mira", seconds=3600)
    assert client.seconds_left() == [3600]

    client.call("resume", key="resume")
    (first,) = client.seconds_left()
    assert 3540 < first <= 3600.01
    game.get()
    (second,) = client.seconds_left()
    assert second < first

    # A replayed outcome tells the time at which it was first made.
    proxy.rewrite = lambda body: re.sub(
        rb'"serverTime":"[^"]+"', b'"serverTime":"2000-01-01T00:00:00Z"', shifted(hours)(body)
    )
    client.call("resume", key="resume")
    assert 3540 < client.seconds_left()[0] < second
