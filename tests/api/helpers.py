from linkboy.api.graphql.examples import example
from linkboy.api.graphql.fields import RootField
from linkboy.api.operation import Needs
from linkboy.api.operations import OPERATIONS
from linkboy.game.catalog import PROCEDURES
from tests.support.pictures import box, noise, picture, saved
from tests.support.server import bearer

QUIET = {"wandering": {"enabled": False}}
IN_A_GAME = [name for name, each in OPERATIONS.items() if each.needs is Needs.TOKEN]


def ready_for(server, name):
    """A new game in which an operation's example works."""
    if name == "getPicture":
        return with_picture(server, saved(noise(50, 50)), forPlayers=True)
    if name in ("resumeWebhook", "removeWebhook"):
        game = server.create(seed="example")
        game.do("addWebhook", **OPERATIONS["addWebhook"].example | {"url": server.webhook_url})
        return game
    if name not in PROCEDURES:
        return server.create(seed="example")
    game = server.create(seed="example", ruleset=PROCEDURES[name].example_ruleset)
    for earlier in PROCEDURES[name].after:
        game.do(earlier, **PROCEDURES[earlier].example)
    return game


def with_picture(server, file, feet=20, **more):
    areas = [{"id": "hall", "name": "Hall", "lit": True, "shapes": [box(0, 0, feet, feet)]}]
    levels = [{"level": 1, "picture": picture(file, **more)}]
    return server.create(dungeon={"areas": areas, "levels": levels})


def rest_example(game, name, token):
    """A stream is not read past its headers."""
    operation, http = OPERATIONS[name], game.server.http
    path = operation.path.replace("{id}", game.id if name in IN_A_GAME else "odd")
    body = {}
    if operation.takes_file:
        body = {"content": operation.example or game.request("GET", "/export").content}
    elif name == "addWebhook":
        body = {"json": operation.example | {"url": game.server.webhook_url}}
    elif operation.method == "POST":
        body = {"json": operation.example}
    with http.stream(operation.method, path, headers=token and bearer(token), **body) as response:
        if "event-stream" not in response.headers["content-type"]:
            response.read()
        return response


def graphql_example(game, name, token):
    field = RootField(OPERATIONS[name])
    file = game.get("/export") if name == "importSession" else None
    query = example(field)
    if name == "addWebhook":
        query = query.replace(OPERATIONS[name].example["url"], game.server.webhook_url)
    response = game.server.graphql(query, token, sessionId=game.id, file=file)
    assert "errors" not in response
    return response["data"][field.name]


def problem(response, status, code):
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    body = response.json()
    assert (body["status"], body["code"]) == (status, code)
    assert body["type"].endswith(code)
    return body
