"""The limits on a request: at the limit it works, and far above it is refused at once."""

import json
import socket

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.limits.capped import BARE, MIB, refused
from tests.support.server import bearer

JSON = {"Content-Type": "application/json"}
SQUARE = {"width": 10, "height": 10}


def cases(server):
    game = server.create(BARE)
    return game, {
        "command": (f"{game.path}/pass-time", b'{"seconds": 1}', MIB, "1 MiB"),
        "edit": (f"{game.path}/add-area", b'{"area": {"id": "a"}}', 8 * MIB, "8 MiB"),
        "session": ("/v1/sessions", json.dumps(BARE).encode(), 64 * MIB, "64 MiB"),
        "file": ("/v1/dungeons/convert", b'{"areas": [{"id": "a"}]}', 128 * MIB, "128 MiB"),
        "import": ("/v1/sessions/import", game.request("GET", "/export").content, 256 * MIB, "256"),
    }


def padded(body, size):
    """In chunks, so that the server learns the size only by reading."""
    yield body
    for start in range(len(body), size, MIB):
        yield b" " * min(MIB, size - start)


@pytest.mark.parametrize("kind", ["command", "edit", "session", "file", "import"])
def test_the_size_of_a_body(server, kind):
    game, bodies = cases(server)
    path, body, limit, name = bodies[kind]
    headers = bearer(game.tokens["referee"])
    with server.within(10, 50 + 3 * limit / MIB):
        assert server.http.post(path, content=padded(body, limit), headers=headers).is_success
    for size in (limit + 1, limit + 300 * MIB):
        with server.within(10, 50 + 1.2 * limit / MIB):
            refused(server.http.post(path, content=padded(body, size), headers=headers), 413, name)
    announced = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {1 << 40}\r\n"
    with server.within(1, 10):
        head = f"{announced}Authorization: {headers['Authorization']}\r\n\r\n"
        assert raw(server, [head.encode()]).startswith(b"HTTP/1.1 413")


def raw(server, parts):
    """The start of the answer, or nothing if the server hung up first."""
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as wire:
        try:
            for part in parts:
                wire.sendall(part)
            return wire.recv(100)
        except ConnectionError:
            return b""


@pytest.mark.parametrize(
    ("start", "filler", "end"),
    [
        (b"GET /healthz?", b"a", b" HTTP/1.1\r\nHost: localhost\r\n\r\n"),
        (b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nX-Long: ", b"a", b"\r\n\r\n"),
        (b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n", b"X-Many: a\r\n", b"\r\n"),
    ],
    ids=["url", "header", "headers"],
)
def test_the_size_of_a_head(server, start, filler, end):
    assert raw(server, [start, filler * (60_000 // len(filler)), end]).startswith(b"HTTP/1.1 200")
    with server.within(2, 20):
        answer = raw(server, [start, *[filler * (MIB // len(filler))] * 32, end])
    assert not answer.startswith(b"HTTP/1.1 200")


@pytest.mark.parametrize("kind", ["command", "edit", "session", "file", "import"])
@pytest.mark.parametrize("opening", [b"[", b'{"houseRules":'])
def test_json_nested_without_end(server, kind, opening):
    game, bodies = cases(server)
    path, _, limit, _ = bodies[kind]
    body = opening * (min(limit, 8 * MIB) // len(opening))
    with server.within(5, 200):
        response = server.http.post(path, content=body, headers=bearer(game.tokens["referee"]))
    assert response.status_code in (409, 422)


def keys(count):
    return dict.fromkeys(map(str, range(count)), 0)


def areas(count, **each):
    return {"dungeon": {"areas": [{"id": "a"} | each] * count}}


FULL_OF_MISTAKES = {
    "characters": (lambda: {"characters": [{}] * 290_000}, 422, "Character number 1: name"),
    "unknown keys": (lambda: keys(49_000), 422, "no field"),
    "house rules": (lambda: {"houseRules": keys(49_000)}, 422, "no field"),
    "creatures": (lambda: areas(2900, creatures=[{}] * 100), 422, "creature number 1: name"),
    "rows": (
        lambda: {"dungeon": {"tables": [{"id": "a", "rows": [{"a": 0}] * 1000}] * 200}},
        422,
        "row number 1: there is no field 'a'",
    ),
    "traps": (lambda: areas(5000, traps=[0] * 100, treasure=[0] * 100), 422, "trap number 1"),
    "too many objects": (lambda: {"characters": [{}] * 2_500_000}, 409, "300,000 objects"),
    "too many keys": (lambda: keys(700_000), 409, "50,000 different keys"),
}


@pytest.mark.parametrize("mistakes", FULL_OF_MISTAKES)
def test_a_new_session_that_is_full_of_mistakes(server, mistakes):
    make, status, cause = FULL_OF_MISTAKES[mistakes]
    body = json.dumps(BARE | make(), separators=(",", ":"))
    with server.within(10, 700):
        refused(server.http.post("/v1/sessions", content=body), status, cause)


LARGE_COMMANDS = {
    "every list at its longest": lambda: {
        name: [{"x": n, "y": 0} | more for n in range(10_000)]
        for name, more in [("shapes", SQUARE), ("water", SQUARE), ("columns", {})]
    },
    "long texts": lambda: {"traps": [{"notes": "🕯" * 5_000}] * 100},
    "unknown keys": lambda: keys(49_000),
    "empty shapes": lambda: {"shapes": [{}] * 290_000},
}


@pytest.mark.parametrize("kind", LARGE_COMMANDS)
def test_a_large_command(server, kind):
    game, area = server.create(BARE), {"id": "a"} | LARGE_COMMANDS[kind]()
    with server.within(10, 130):
        response = game.post("addArea", {"area": area})
    assert response.status_code == (422 if kind in ("unknown keys", "empty shapes") else 200)


@pytest.mark.parametrize(
    ("by", "path", "size", "status"),
    [
        ("wrong", "note", 65 << 10, 401),
        ("spectator", "note", 65 << 10, 403),
        ("player", "add-area", 65 << 10, 403),
        ("player", "note", 257 << 10, 413),
    ],
)
def test_a_large_command_is_not_read_for_a_caller_who_could_not_use_it(
    server, by, path, size, status
):
    game = server.create(BARE)
    token = game.tokens.get(by) or game.tokens["referee"][:-4] + "0000"
    head = (
        f"POST {game.path}/{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
    )
    unsent = f"{head}Content-Length: {size}\r\n\r\n".encode()
    unfinished = f"{head}Transfer-Encoding: chunked\r\n\r\n{size:x}\r\n{' ' * size}\r\n".encode()
    for request in (unsent, unfinished):
        assert raw(server, [request]).startswith(b"HTTP/1.1 %d" % status)


def test_an_idempotency_key(server):
    game = server.create(BARE)
    assert game.post("passTime", {"seconds": 1}, headers={"Idempotency-Key": "k" * 255}).is_success
    for length in (256, 10_000):
        refused(game.post("undo", headers={"Idempotency-Key": "k" * length}), 422, "255")


def aliased(times, field):
    return " ".join(f"a{n}: {field}" for n in range(times))


def aliases(n):
    return f"{{ {aliased(n, '__typename')} }}"


def tokens(n):
    """Seventeen, and one for each item."""
    return "mutation{createSession(input:{ruleset:[" + "1 " * (n - 17) + "]}){__typename}}"


def characters(n):
    return "{ __typename }".ljust(n)


@pytest.mark.parametrize(
    ("query", "limit", "far", "name"),
    [
        (aliases, 50, 3000, "aliases"),
        (tokens, 10_000, 30_000, "tokens"),
        (characters, 65_536, 8 * MIB, "65,536"),
    ],
)
def test_a_graphql_query(server, query, limit, far, name):
    with server.within(3, 100):
        assert server.graphql(query(limit))["data"]
    for size in (limit + 1, far):
        with server.within(3, 100):
            answer = server.graphql(query(size))
        assert "data" not in answer
        assert name in answer["errors"][0]["message"]


def test_the_depth_of_a_graphql_query(server):
    """No real field lies that deep, so only the absence of the complaint shows the limit."""

    def complaints(depth):
        with server.within(3, 100):
            answer = server.graphql("{ a" * (depth + 1) + "}" * (depth + 1))
        return " ".join(error["message"] for error in answer["errors"])

    assert "depth" not in complaints(12)
    assert "depth of 12" in complaints(13)
    assert any(word in complaints(3000) for word in ("depth", "deep"))


def doubling(on, field):
    fragments = (
        f"fragment f{n} on {on} {{ {field % (n + 1)} {field % (n + 1)} }}" for n in range(40)
    )
    return " ".join(fragments) + f" fragment f40 on {on} {{ __typename }}"


MULTIPLYING = {
    "fragments": "{ ...f0 } " + doubling("Query", "...f%d"),
    "introspection": "{ __schema { types { ...f0 } } } "
    + doubling("__Type", "fields { type { ofType { ...f%d } } }"),
    "repeated fields": "{" + "__typename " * 5000 + "}",
    "aliases in fragments": "{ __schema { types { ...a } } }"
    + f"fragment a on __Type {{ {aliased(6, 'fields { ...b }')} }}"
    + f"fragment b on __Field {{ {aliased(6, 'type { ofType { fields { description } } }')} }}",
    "operations": "".join(f"query q{n} {{ ...f }}" for n in range(700))
    + f"fragment f on Query {{ {'...g ' * 2000} }} fragment g on Query {{ __typename }}",
    "misspelt types": "{" + "... on DoorForcedOpenAgain { a }" * 1000 + "}",
}


@pytest.mark.parametrize("kind", MULTIPLYING)
def test_a_small_graphql_query_that_multiplies(server, kind):
    with server.within(3, 50):
        assert server.graphql(MULTIPLYING[kind]).keys() == {"errors"}


def test_a_graphql_variable_that_multiplies(server):
    rules = f"{{houseRules: {{a: [{'$v ' * 3000}]}}}}"
    call = f'changeHouseRules(sessionId: "a", input: {rules}) {{ __typename }}'
    query = f"mutation ($v: JSON) {{ {call} }}"
    with server.within(3, 50):
        assert "1 MiB" in server.graphql(query, "token", v=[{}] * 20_000)["errors"][0]["message"]


def test_many_different_graphql_queries(server):
    """Each comment is a token, which a cached query keeps."""
    with server.within(20, 50):
        for n in range(60):
            assert server.graphql(f"query q{n} {{ __typename }}" + "#\n" * 9900)["data"]


def test_a_graphql_request_from_a_caller_with_no_key(server):
    body, far = b'{"query": "{ __typename }"}', JSON | {"Host": "far.example"}
    assert server.http.post("/graphql", content=padded(body, 128 << 10), headers=far).is_success
    with server.within(5, 20):
        response = server.http.post("/graphql", content=padded(body, 100 * MIB), headers=far)
    assert response.status_code == 413
    assert "128 KiB" in response.text


def test_a_websocket_message(server):
    def greet(size):
        url = f"ws://127.0.0.1:{server.port}/graphql"
        with connect(url, proxy=None, subprotocols=["graphql-transport-ws"]) as wire:
            wire.send('{"type": "connection_init"}'.ljust(size))
            return json.loads(wire.recv(60))["type"]

    assert greet(128 << 10) == "connection_ack"
    with server.within(3, 20), pytest.raises(ConnectionClosed):
        greet(100 * MIB)


def test_a_graphql_request_from_a_caller_who_may_create(server):
    def dense(size):
        return b'{"query": "{ __typename }", "variables": {"a": [%s{}]}}' % (b"{}," * (size // 3))

    with server.within(5, 50):
        assert server.http.post("/graphql", content=dense(8 * MIB), headers=JSON).is_success
    with server.within(5, 20):
        response = server.http.post("/graphql", content=dense(200 * MIB), headers=JSON)
    assert response.status_code == 413
    assert "8 MiB" in response.text


def test_an_import_that_is_large_and_dense(server):
    head = server.create(BARE).request("GET", "/export").content.partition(b'"log":')[0]
    entry = b'{"version":1,"events":[]}'
    body = b'%s"log":[%s%s]}' % (head, (entry + b",") * 10_000_000, entry)
    with server.within(20, 1500):
        refused(server.http.post("/v1/sessions/import", content=body), 409, "")


def test_aliases_that_each_ask_for_a_large_game(server):
    game = server.create(BARE)
    game.do("startTimer", name="Drip" * 50, seconds=1, repeats=True)
    game.do("passTime", seconds=10_000)
    field = "recap(sessionId: $id) { ... on Text { text } }"

    def ask(times):
        query = "query ($id: ID!) {" + " ".join(f"a{n}: {field}" for n in range(times)) + "}"
        return server.graphql(query, game.tokens["spectator"], id=game.id)

    with server.within(10, 500):
        assert len(ask(5)["data"]) == 5
    for times in (6, 50):
        with server.within(1, 20):
            assert "The limit is 5" in ask(times)["errors"][0]["message"]
