"""A count or coins may be a number or dice, on each interface."""

import pytest

from tests.api.helpers import problem

STOCK = """
mutation ($id: ID!%s) {
  stockArea(sessionId: $id, input: {areaId: "vault", creatures: [{name: "Wolf", count: %s}]}) {
    __typename
  }
}
"""


def stock(game, declared, count, **variables):
    query = STOCK % (declared, count)
    return game.server.graphql(query, game.tokens["referee"], id=game.id, **variables)


def counts(game):
    [vault] = [each for each in game.get("/map")["areas"] if each["id"] == "vault"]
    return [each["count"] for each in vault["referee"]["creatures"]]


@pytest.mark.parametrize(
    ("declared", "count", "variables"),
    [
        ("", "3", {}),
        ("", '"3d1"', {}),
        (", $n: Int", "$n", {"n": 3}),
        (", $n: Int!", "$n", {"n": 3}),
        (", $n: Int = 3", "$n", {}),
        (", $n: String!", "$n", {"n": "3d1"}),
        (", $n: NumberOrDice", "$n", {"n": 3}),
        (", $n: NumberOrDice", "$n", {"n": "3d1"}),
    ],
)
def test_graphql_takes_either_as_a_literal_or_a_typed_variable(game, declared, count, variables):
    assert "errors" not in stock(game, declared, count, **variables)
    assert counts(game) == [3]


def test_no_other_variable_is_let_out_of_its_place(game):
    [error] = stock(game, ", $n: Boolean", "$n", n=True)["errors"]
    assert "expecting type 'NumberOrDice'" in error["message"]
    [error] = stock(game, ", $n: Int", "3, notes: $n", n=1)["errors"]
    assert "expecting type 'String'" in error["message"]


@pytest.mark.parametrize(("count", "status"), [("many", 409), (0, 422), ([3], 422)])
def test_only_what_the_schema_cannot_state_is_a_conflict(game, count, status):
    order = {"areaId": "vault", "creatures": [{"name": "Wolf", "count": count}]}
    problem(game.post("stockArea", order), status, "invalidInput")
