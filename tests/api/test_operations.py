"""Every operation's example, on both APIs, with every kind of token."""

import pytest

from linkboy.api.operations import OPERATIONS
from tests.api.helpers import IN_A_GAME, graphql_example, ready_for, rest_example


def status(api, game, name, token):
    if api == "rest":
        return rest_example(game, name, token).status_code
    codes = {"unauthorized": 401, "forbidden": 403, "unknownSession": 404}
    code = graphql_example(game, name, token).get("code")
    return codes.get(code, 409) if code else 200


def on_both(names):
    pairs = [(api, name) for api in ("rest", "graphql") for name in names]
    pairs.remove(("graphql", "stream"))  # It needs a WebSocket: see test_graphql.py.
    return pytest.mark.parametrize(("api", "name"), pairs)


@on_both(OPERATIONS)
def test_the_example_works(linkboy, api, name):
    game = ready_for(linkboy, name)
    if api == "rest":
        response = rest_example(game, name, game.tokens["referee"])
        assert response.status_code == OPERATIONS[name].status, response.text
    else:
        result = graphql_example(game, name, game.tokens["referee"])
        assert result
        assert "code" not in result


@on_both(IN_A_GAME)
def test_each_kind_of_token_may_do_only_its_part(linkboy, api, name):
    game, operation = ready_for(linkboy, name), OPERATIONS[name]
    revoked = game.do("invite", role="referee")
    game.do("revokeToken", tokenId=revoked["id"])
    guessed = game.tokens["referee"][:-8] + "A" * 8
    version = game.get()["version"]

    for token in (None, "first-key", guessed, revoked["token"]):
        assert status(api, game, name, token) == 401
    assert status(api, game, name, linkboy.create().tokens["referee"]) == 404

    referees = operation.doc.partition("\n\nReferee only")[1]
    may_watch = operation.method == "GET" and not referees
    assert status(api, game, name, game.tokens["spectator"]) == (200 if may_watch else 403)
    assert game.get()["version"] == version

    # An example may state facts that only the referee knows, or name what is hidden.
    allowed = {403} if referees else {200} if may_watch else {200, 403, 409}
    invited = game.do("invite", characterIds=[game.get()["characters"][0]["id"]])
    for token in (invited["token"], game.tokens["player"]):
        assert status(api, game, name, token) in allowed
