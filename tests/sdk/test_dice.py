"""A command that asks its caller for each roll."""

import pytest

SETUP = {"ruleset": "odd", "characters": [{"name": "Mira"}, {"name": "Tam"}]}
LISTEN = {"characterIds": ["mira", "tam"], "door": "crypt"}
TWO_DICE = {"procedure": "roll", "input": {"dice": "2d6"}}


@pytest.fixture
def game(server):
    return server.create(SETUP)


def asked(client):
    client.order(do="asked")
    return client.hear()


def by_hand(game, *faces):
    """The same command in a twin of the game, with all its dice given at once."""
    twin = game.server.create(SETUP)
    return twin.do("listen", **LISTEN, rolls=[{"purpose": "listen", "faces": faces}])["events"]


def test_it_asks_for_each_roll_and_lands_once_under_one_key(game, connect, proxy):
    client, version = connect(game), game.get()["version"]
    proxy.faults = [None, None, "drop"]
    outcome = client.call("listen", key="once", dice_on_table=[[5], [1]], **LISTEN)
    assert outcome["events"] == by_hand(game, 5, 1)
    assert game.get()["version"] == version + 1
    first, second = asked(client)
    assert (first["purpose"], first["sides"]) == ("listen", [6])
    assert ("Mira" in first["question"], "Tam" in second["question"]) == (True, True)


def test_it_goes_on_from_the_rolls_that_were_given(game, connect):
    client, rolls = connect(game), [{"purpose": "listen", "faces": [5]}]
    outcome = client.call("listen", dice_on_table=[[1]], rolls=rolls, **LISTEN)
    assert (outcome["events"], len(asked(client))) == (by_hand(game, 5, 1), 1)


def test_an_offered_action_asks_too(game, connect):
    (rolled,) = connect(game).call("runAction", dice_on_table=[[6, 5]], action=TWO_DICE)["events"]
    assert rolled["result"] == 11


def test_no_faces_leaves_the_rest_to_the_service(game, connect):
    client = connect(game)
    assert client.call("listen", dice_on_table=[None], **LISTEN)["events"]
    assert len(asked(client)) == 1


def test_faces_are_not_used_once_the_game_has_moved_on(game, connect, proxy):
    def move_on(body):
        game.do("note", text="Meanwhile.")
        return body

    proxy.rewrite = move_on
    answer = connect(game).attempt("runAction", dice_on_table=[[6, 5]], action=TWO_DICE)
    assert answer["refusal"]["code"] == "stale"


def test_any_other_refusal_ends_it(game, connect):
    answer = connect(game).attempt("runAction", dice_on_table=[[7, 7]], action=TWO_DICE)
    assert answer["refusal"]["code"] == "impossibleFace"
