"""A refusal's remedy and fields reach a client whole, by REST, by GraphQL and from a job."""

from linkboy.game.setup import EXAMPLE

SHUT = """mutation ($id: ID!) {
  move(sessionId: $id, input: {exitId: "north"}) { ... on Refusal { code detail remedy } }
}"""


def test_rest_and_graphql_name_the_procedure_that_would_help(linkboy):
    created = linkboy.http.post("/v1/sessions", json=EXAMPLE).json()
    id, player = (
        created["session"]["id"],
        {"Authorization": f"Bearer {created['tokens']['player']}"},
    )
    rest = linkboy.http.post(f"/v1/sessions/{id}/move", json={"exitId": "north"}, headers=player)
    query = {"query": SHUT, "variables": {"id": id}}
    graphql = linkboy.http.post("/graphql", json=query, headers=player).json()["data"]["move"]
    detail = "The door is stuck. Force it first."
    assert graphql == {"code": "doorStuck", "detail": detail, "remedy": "forceDoor"}
    assert graphql.items() <= rest.json().items()


def test_a_file_in_the_wrong_place_is_pointed_to_the_right_one(linkboy):
    problem = linkboy.http.post("/v1/sessions", content=b"%PDF-1.7").json()
    assert problem["remedy"] == "convertDungeon"


def test_a_remedy_comes_back_from_a_jobs_process(linkboy):
    created = linkboy.http.post("/v1/sessions", json=EXAMPLE).json()
    problem = linkboy.http.post(
        f"/v1/sessions/{created['session']['id']}/add-files",
        content="extends: bx\nname: Mine\n",
        headers={"Authorization": f"Bearer {created['tokens']['referee']}"},
    ).json()
    assert (problem["code"], problem["remedy"]) == ("unreadableFile", "changeHouseRules")
