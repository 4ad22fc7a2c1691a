"""`extends` works wherever a ruleset is given."""

import json

import pytest
from jsonschema import Draft202012Validator

from linkboy import rulesets
from linkboy.api.json_schemas import file_schemas
from tests.support.server import Game

MINE = {"extends": "bx", "id": "mine", "doors": {"slip": None}, "clock": {"turnSeconds": 360}}
CREATE = """mutation ($input: CreateSessionInput!) { createSession(input: $input) {
  ... on CreatedSession { session { id } tokens { referee } }
  ... on Refusal { code detail }
} }"""
# Enough to be read in pieces, and then enough to be read in a job's process.
PADDING = [0, 70_000, 140_000]


def whole():
    rules = rulesets.resolve("bx").model_dump(mode="json") | {"id": "mine"}
    rules["doors"]["slip"], rules["clock"]["turnSeconds"] = None, 360
    return rules


def create(linkboy, ruleset, padding=0, **more):
    ruleset = json.dumps(ruleset).replace("{", "{" + " " * padding, 1)
    body = json.dumps({"ruleset": "RULESET"} | more).replace('"RULESET"', ruleset)
    return linkboy.http.post(
        "/v1/sessions", content=body, headers={"Content-Type": "application/json"}
    )


def over_graphql(linkboy, ruleset):
    return linkboy.graphql(CREATE, input={"ruleset": ruleset})["data"]["createSession"]


def rules_of(linkboy, created):
    return Game(linkboy, created["session"]["id"], created["tokens"]).get("/rules")


@pytest.mark.parametrize("padding", PADDING)
def test_a_new_session_keeps_the_whole_ruleset(linkboy, padding):
    assert rules_of(linkboy, create(linkboy, MINE, padding).json()) == whole()


def test_over_graphql_a_null_in_it_still_replaces(linkboy):
    assert rules_of(linkboy, over_graphql(linkboy, MINE)) == whole()
    assert "no field 'stuk'" in over_graphql(linkboy, MINE | {"stuk": None})["detail"]


def test_house_rules_are_laid_over_the_result(linkboy):
    created = create(linkboy, MINE, houseRules={"clock": {"roundSeconds": 6}}).json()
    clock = rules_of(linkboy, created)["clock"]
    assert (clock["turnSeconds"], clock["roundSeconds"]) == (360, 6)


@pytest.mark.parametrize("padding", PADDING)
@pytest.mark.parametrize(
    ("change", "status", "named"),
    [
        ({"extends": "chess"}, 409, "ruleset"),
        ({"extends": 5}, 422, "ruleset.extends"),
        ({"doors": {"stuk": True}}, 422, "ruleset.doors.stuk"),
        ({"clock": {"turnSeconds": 0}}, 422, "ruleset.clock.turnSeconds"),
        ({"rounds": {"actions": 1}}, 409, "ruleset.rounds.steps"),
        ({"doors": {"force": {"target": "hard"}}}, 409, "ruleset.doors.force.target"),
        ({"doors": {"slip": {"skill": "masonry"}}}, 409, "ruleset.doors.slip.skill"),
    ],
)
def test_an_error_names_the_key_and_is_a_422_only_outside_the_schema(
    linkboy, change, status, named, padding
):
    answer = create(linkboy, MINE | change, padding)
    assert (answer.status_code, answer.json()["errors"][0]["field"]) == (status, named)
    schema = Draft202012Validator(file_schemas()["ruleset"])
    assert schema.is_valid(MINE | change) is (status == 409)


def test_a_whole_ruleset_that_lacks_a_key_is_outside_the_schema(linkboy):
    answer = create(linkboy, {key: value for key, value in whole().items() if key != "rest"})
    assert (answer.status_code, answer.json()["detail"]) == (422, "Ruleset: rest must be given.")


def test_it_may_hold_no_more_than_house_rules_may(linkboy):
    assert create(linkboy, MINE | {"a": [0] * 50_001}).json()["code"] == "limitExceeded"


@pytest.mark.parametrize("given", [MINE, whole()], ids=["an extension", "whole"])
def test_convert_and_the_files_schema_take_either_form(linkboy, given):
    answer = linkboy.http.post("/v1/dungeons/convert", content=json.dumps(given)).json()
    assert (answer["format"], answer["ruleset"]) == ("ruleset", whole())
    Draft202012Validator(file_schemas()["ruleset"]).validate(given)


def test_what_convert_makes_of_a_table_has_no_ruleset_and_converts_again_as_it_is(linkboy):
    first = linkboy.http.post("/v1/dungeons/convert", content="1-2 rats\n3-4 bats")
    again = linkboy.http.post("/v1/dungeons/convert", content=first.content).json()
    assert (first.json()["ruleset"], again["warnings"]) == (None, [])
