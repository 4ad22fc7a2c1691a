"""A command that asks its caller for each roll."""

import pytest

SETUP = {"ruleset": "odd", "characters": [{"name": "Mira"}, {"name": "Tam"}]}
LISTEN = {"characterIds": ["mira", "tam"], "door": "crypt"}
TWO_DICE = {"procedure": "roll", "input": {"dice": "2d6"}}
MIRA, TAM = (f"Listen roll for {name}: roll 1d6, in secret." for name in ("Mira", "Tam"))


@pytest.fixture
def game(server):
    return server.create(SETUP)


def by_hand(game, *faces):
    """The same command in a twin of the game, with all its dice given at once."""
    twin = game.server.create(SETUP)
    return twin.do("listen", **LISTEN, rolls=[{"purpose": "listen", "faces": faces}])["events"]


def listening(*faces):
    return [{"purpose": "listen", "faces": [face]} for face in faces]


def faces_of(outcome):
    return [event["faces"] for event in outcome["events"] if event["type"] == "dice.rolled"]


def after(game, faces, name="note", **input):
    """An answer that comes only when another command has moved the game on."""

    def answer():
        game.do(name, **input or {"text": "Meanwhile."})
        return faces

    return answer


def test_it_asks_for_each_roll_and_lands_once_under_one_key(game, connect, proxy):
    client, version = connect(game), game.get()["version"]
    proxy.faults = [None, None, "drop"]
    outcome = client.call("listen", key="once", dice_on_table=[[5], [1]], **LISTEN)
    assert outcome["events"] == by_hand(game, 5, 1)
    assert game.get()["version"] == version + 1
    assert client.asked == [MIRA, TAM]


def test_it_goes_on_from_the_rolls_that_were_given(game, connect):
    client, rolls = connect(game), [{"purpose": "listen", "faces": [5]}]
    outcome = client.call("listen", dice_on_table=[[1]], rolls=rolls, **LISTEN)
    assert (outcome["events"], len(client.asked)) == (by_hand(game, 5, 1), 1)


def test_an_offered_action_asks_too(game, connect):
    (rolled,) = connect(game).call("runAction", dice_on_table=[[6, 5]], action=TWO_DICE)["events"]
    assert rolled["result"] == 11


def test_no_faces_leaves_the_rest_to_the_service(game, connect):
    client = connect(game)
    assert client.call("listen", dice_on_table=[None], **LISTEN)["events"]
    assert len(client.asked) == 1


def test_a_wrong_answer_is_told_and_asked_for_again_and_not_sent(game, connect, proxy):
    client = connect(game)
    answers = [[2, 1], [], ..., "5", [5], [33], [0], [1.5], ["1"], [1]]
    assert client.call("listen", dice_on_table=answers, **LISTEN)["events"] == by_hand(game, 5, 1)
    assert client.asked == [
        MIRA,
        f"Give one face for each die: 1, not 2. {MIRA}",
        f"Give one face for each die: 1, not 0. {MIRA}",
        f"Give a list of faces. {MIRA}",
        f"Give a list of faces. {MIRA}",
        TAM,
        *(f"A d6 has no face {face}. {TAM}" for face in (33, 0, 1.5, "'1'")),
    ]
    assert len(proxy.paths) == 3


def test_each_face_is_checked_against_its_own_die(game, connect):
    client = connect(game)
    (rolled,) = client.call("roll", dice_on_table=[[20, 5], [20, 4]], dice="1d20+1d4")["events"]
    assert rolled["result"] == 24
    assert client.asked[1].startswith("A d4 has no face 5.")


def test_a_callback_that_is_always_wrong_ends_it_and_the_rolls_go_on_later(game, connect):
    client = connect(game)
    failure = client.attempt("listen", dice_on_table=[[5], *[[7]] * 5], **LISTEN)
    assert failure == {
        "wrongFaces": f"5 answers in a row were wrong. A d6 has no face 7. {TAM}",
        "rolls": listening(5),
    }
    outcome = client.call("listen", dice_on_table=[[1]], rolls=failure["rolls"], **LISTEN)
    assert outcome["events"] == by_hand(game, 5, 1)


@pytest.mark.parametrize("clock", ["standing", "running"])
def test_no_roll_is_made_twice_however_often_the_game_moves_on(game, connect, clock):
    if clock == "running":
        game.do("changeHouseRules", houseRules={"clock": {"mode": "realtime"}})
        game.do("resume")
    client, faces = connect(game), [[face] for face in (1, 2, 3, 4, 5, 2, 3, 4)]
    answers = [after(game, each) for each in faces]
    assert faces_of(client.call("passTime", dice_on_table=answers, turns=8)) == faces
    assert len(client.asked) == 8


def test_only_a_roll_that_has_changed_is_asked_for_again(server, connect):
    game = server.create(SETUP | {"ruleset": "bx"})
    client, skilled = connect(game), {"characterId": "mira", "skills": {"hearNoise": 60}}
    answers = [[5], after(game, [2], "editCharacter", **skilled), [77]]
    assert faces_of(client.call("listen", dice_on_table=answers, **LISTEN)) == [[77], [2]]
    assert client.asked[:2] == [MIRA, TAM]
    assert client.asked[2].startswith("Listen roll for Mira: roll 1d100")


def test_the_given_rolls_and_leave_to_roll_the_rest_outlast_a_fresh_start(game, connect):
    client = connect(game)
    outcome = client.call("listen", dice_on_table=[after(game, None)], rolls=listening(5), **LISTEN)
    assert faces_of(outcome)[0] == [5]
    assert client.asked == [TAM]


def test_the_caller_s_own_version_is_held_to(game, connect):
    answers, version = [[5], after(game, [1])], game.get()["version"]
    failure = connect(game).attempt("listen", dice_on_table=answers, ifVersion=version, **LISTEN)
    assert (failure["refusal"]["code"], failure["rolls"]) == ("stale", listening(5, 1))


def test_a_game_that_never_stands_still_ends_it(game, connect, proxy):
    def move_on(body):
        game.do("note", text="Meanwhile.")
        return body

    def last_answer():
        proxy.rewrite = move_on
        return after(game, [1])()

    failure = connect(game).attempt("listen", dice_on_table=[[5], last_answer], **LISTEN)
    assert (failure["refusal"]["code"], failure["rolls"]) == ("stale", listening(5, 1))


def test_a_refusal_after_a_fresh_start_has_the_rolls(game, connect):
    answers = [[5], after(game, [1], "removeCharacter", characterId="tam")]
    failure = connect(game).attempt("listen", dice_on_table=answers, **LISTEN)
    assert (failure["refusal"]["code"], failure["rolls"]) == ("unknownCharacter", listening(5, 1))


def test_a_command_in_doubt_has_the_rolls_and_cannot_land_twice(game, connect, proxy):
    client, version = connect(game, retries=0), game.get()["version"]
    proxy.faults = [None, None, "drop"]
    failure = client.attempt("listen", dice_on_table=[[5], [1]], **LISTEN)
    assert failure["rolls"] == listening(5, 1)
    again = client.attempt("listen", key=failure["unreachable"], rolls=failure["rolls"], **LISTEN)
    assert again["refusal"]["code"] == "idempotencyKeyReused"
    assert game.get()["version"] == version + 1
