"""GraphQL over a WebSocket."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager, contextmanager
from itertools import pairwise

import pytest
import uvicorn
from websockets.asyncio import client
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from linkboy.api.graphql.examples import example
from linkboy.api.graphql.fields import RootField
from linkboy.api.graphql.websocket import MAX_OPERATIONS
from linkboy.api.operations import OPERATIONS
from linkboy.socket_protocol import SocketProtocol
from tests.api.helpers import QUIET

STREAM = example(RootField(OPERATIONS["stream"]))
HOUSE_RULES = """mutation ($sessionId: ID!, $rules: JSON!) {
  changeHouseRules(sessionId: $sessionId, input: {houseRules: $rules}) { __typename } }"""


class Client:
    def __init__(self, game, wire):
        self.game, self.wire = game, wire

    def message(self, query, id="1", **variables):
        request = {"query": query, "variables": {"sessionId": self.game.id} | variables}
        return json.dumps({"type": "subscribe", "id": id, "payload": request})

    def send(self, query, id="1", **variables):
        self.wire.send(self.message(query, id, **variables))

    def receive(self):
        return json.loads(self.wire.recv(60))

    def update(self):
        return self.receive()["payload"]["data"]["stream"]


@contextmanager
def connected(game, token="referee"):
    url = f"ws://127.0.0.1:{game.server.port}/graphql"
    options = {"subprotocols": ["graphql-transport-ws"], "origin": "https://vtt.example"}
    with connect(url, proxy=None, max_size=None, **options) as wire:
        login = {"Authorization": f"Bearer {game.tokens.get(token, token)}"}
        wire.send(json.dumps({"type": "connection_init", "payload": login}))
        assert json.loads(wire.recv())["type"] == "connection_ack"
        yield Client(game, wire)


def test_the_subscription_resumes_from_its_cursor_and_ends_when_revoked(linkboy):
    game = linkboy.create(houseRules=QUIET)
    seen, missed = (game.do("passTime", seconds=1)["version"] for _ in range(2))
    with connected(game, "player") as player:
        player.send(
            STREAM.replace("sessionId: $sessionId", f"sessionId: $sessionId, after: {seen}")
        )
        assert player.update() == {"cursor": seen, "entries": []}
        assert [entry["version"] for entry in player.update()["entries"]] == [missed]
        live = game.do("passTime", seconds=1)["version"]
        assert player.update()["cursor"] == live
        game.do("revokeToken", tokenId="player")
        assert player.update()["code"] == "unauthorized"
        assert player.receive() == {"id": "1", "type": "complete"}


def test_the_subscription_refuses_other_tokens(linkboy, game):
    for token, code in [
        ("", "unauthorized"),
        (linkboy.create().tokens["referee"], "unknownSession"),
    ]:
        with connected(game, token) as stranger:
            stranger.send(STREAM)
            assert stranger.update()["code"] == code


def test_mutations_take_effect_in_the_order_they_were_sent(game):
    note = """mutation ($sessionId: ID!, $text: String!) {
      note(sessionId: $sessionId, input: {text: $text}) { __typename } }"""
    texts = ["long" * 4000, "short"] * 5
    with connected(game) as referee:
        for place, text in enumerate(texts):
            referee.send(note, str(place), text=text)
        kinds = [referee.receive()["type"] for _ in range(2 * len(texts))]
    assert sorted(kinds) == ["complete"] * 10 + ["next"] * 10
    assert [event["text"] for event in game.events()[-10:]] == texts


def test_a_socket_holds_only_so_many_operations(game):
    with connected(game) as referee:
        for id in range(MAX_OPERATIONS):
            referee.send(STREAM, str(id))
            assert "cursor" in referee.update()
        referee.send("{ __typename }", "one more")
        assert referee.receive()["payload"] == [{"message": "Subscription limit reached"}]
        referee.wire.send('{"type": "complete", "id": "0"}')
        referee.send("{ __typename }", "one more")
        assert referee.receive()["payload"] == {"data": {"__typename": "Query"}}


def test_the_limits_on_a_query_hold_and_leave_the_socket_open(game):
    with connected(game) as referee:
        for query, cause in [("{", "Syntax"), (f"{{ {'a' * 65}: __typename }}", "alias")]:
            referee.send(query)
            answer = referee.receive()
            assert answer["type"] == "error"
            assert cause in answer["payload"][0]["message"]


def test_a_large_answer_is_left_to_http(linkboy):
    areas = [{"id": f"a{n}", "description": "x" * 20_000} for n in range(250)]
    game = linkboy.create({"ruleset": "odd", "dungeon": {"areas": areas}})
    field = "map(sessionId: $sessionId) { ... on MapView { areas { description } } }"
    with connected(game) as referee:
        referee.send(f"query ($sessionId: ID!) {{ a: {field} b: {field} }}")
        assert referee.receive()["payload"][0]["extensions"] == {"code": "tooLarge"}


@pytest.mark.parametrize("number", ["1e999", "-1e999"])
def test_a_number_past_all_floats_is_refused(game, number):
    with connected(game) as referee:
        message = referee.message(HOUSE_RULES, rules={"rest": {"afterTurns": "N"}})
        referee.wire.send(message.replace('"N"', number))
        answer = referee.receive()
        assert answer["type"] == "error"
        assert "out of range" in answer["payload"][0]["message"]
        assert game.get()["version"] == 1
        referee.wire.send(message.replace('"N"', "null"))
        assert referee.receive()["payload"]["data"]["changeHouseRules"]["__typename"] == "Outcome"


@pytest.mark.parametrize(
    "message",
    [
        '{"type": "subscribe", "id": "1", "payload": {"query": "{a}", "variables": {"a": NaN}}}',
        '{"type": "subscribe", "id": "1", "payload": {}}',
        "[]",
        json.dumps({"type": "é" * 500}),
    ],
    ids=["NaN", "no query", "a list", "a long type"],
)
def test_a_message_outside_the_protocol_closes_the_socket(game, message):
    with connected(game) as referee:
        referee.wire.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            referee.receive()
    assert closed.value.rcvd.code == 4400


def test_messages_are_not_compressed(game):
    with connected(game) as referee:
        assert "Sec-WebSocket-Extensions" not in referee.wire.response.headers


@asynccontextmanager
async def serving(talk, ping_seconds):
    """Our protocol under another application, with pings as frequent as a test needs."""

    async def app(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        await talk(receive, send)

    config = uvicorn.Config(
        app,
        ws=SocketProtocol,
        ws_ping_interval=ping_seconds,
        ws_ping_timeout=ping_seconds,
        lifespan="off",
        log_config=None,
    )
    state = uvicorn.server.ServerState()
    listener = await asyncio.get_running_loop().create_server(
        lambda: SocketProtocol(config, state, {}), "127.0.0.1", family=socket.AF_INET
    )
    async with listener:
        url = f"ws://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        wire = await client.connect(url, proxy=None, compression=None)
        try:
            yield wire, state.connections
        finally:
            wire.transport.abort()


async def until_none(connections):
    async with asyncio.timeout(20):
        while connections:  # noqa: ASYNC110 uvicorn has no event for it.
            await asyncio.sleep(0.01)


@pytest.mark.parametrize("ends", [False, True], ids=["still sending", "closing"])
def test_a_client_that_does_not_read_is_cut_off(ends):
    async def talk(receive, send):
        await receive()
        await send({"type": "websocket.send", "bytes": bytes(32 << 20)})
        if not ends:
            await send({"type": "websocket.send", "bytes": b"more"})

    async def scene():
        async with serving(talk, 0.3) as (wire, connections):
            wire.transport.pause_reading()
            await wire.send("Go on.")
            await until_none(connections)

    asyncio.run(scene())


def test_a_client_that_pings_and_does_not_read_is_cut_off_at_once():
    async def talk(receive, send):
        await receive()
        await send({"type": "websocket.send", "bytes": bytes(32 << 20)})
        await receive()

    async def scene():
        async with serving(talk, 3600) as (wire, connections):
            wire.transport.pause_reading()
            await wire.send("Go on.")
            wire.transport.write(b"\x89\x80\0\0\0\0" * 2000)
            await until_none(connections)

    asyncio.run(scene())


def test_a_flood_arrives_whole_and_in_order_with_other_work_in_between():
    heard, turns = [], []

    async def talk(receive, send):
        while (text := (await receive())["text"]) != "end":
            heard.append(text)
        await send({"type": "websocket.send", "text": "done"})

    async def bystander():
        while True:
            turns.append(len(heard))
            await asyncio.sleep(0)

    async def scene():
        async with serving(talk, 3600) as (wire, _):
            watching = asyncio.create_task(bystander())
            wire.transport.write(b"".join(b"\x81\x85\0\0\0\0%05d" % n for n in range(30_000)))
            await wire.send(["e", "", "", "nd"])
            assert await wire.recv() == "done"
            watching.cancel()

    asyncio.run(scene())
    assert heard == [f"{n:05d}" for n in range(30_000)]
    assert max(after - before for before, after in pairwise(turns)) < 500


def test_the_subscription_carries_the_map_as_changes_and_the_actions(linkboy):
    query = """subscription ($sessionId: ID!) {
      stream(sessionId: $sessionId, views: [map, actions]) { ... on Update {
        map { whole areas { id } removedAreaIds name }
        actions { actions { procedure } }
      } }
    }"""
    game = linkboy.create(
        houseRules=QUIET, dungeon={"areas": [{"id": f"a{n}"} for n in range(600)]}
    )
    game.do("passTime", seconds=1)
    with connected(game) as referee:
        referee.send(query)
        first = referee.update()
        assert (first["map"]["whole"], len(first["map"]["areas"])) == (True, 600)
        assert {"procedure": "passTime"} in first["actions"]["actions"]
        game.do("removeArea", areaId="a7")
        changes = {"whole": False, "areas": [], "removedAreaIds": ["a7"], "name": None}
        assert referee.update() == {"map": changes, "actions": None}
