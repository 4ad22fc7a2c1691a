"""The engine's secrecy, checked again on the bytes that each interface sends."""

import re

from linkboy.api.operations import OPERATIONS
from tests.game.playing import setup

READS = [
    each.path.partition("{id}")[2]
    for each in OPERATIONS.values()
    if each.method == "GET" and "/sessions/" in each.path and not each.streams
]
QUERY = """query ($id: ID!) {
  session(sessionId: $id) { ... on SessionView { referee { danger } parties { id } lights { id } } }
  map(sessionId: $id) { ... on MapView { notes areas { id referee { notes } } exits { id } } }
  log(sessionId: $id) { ... on LogPage { entries { events { type text } } } }
}"""
FAILS = {"search": [6], "listen": [6], "notice": [6], "trap": [6] * 3, "wandering": [1] * 9}
PLAY = [
    ("kindleLight", {"characterId": "mira"}),
    ("search", {"characterIds": ["mira"], "feet": 10}),
    ("listen", {"characterIds": ["tam"], "exitId": "north"}),
    ("move", {"exitId": "east"}),
    ("move", {"exitId": "east"}),
]
GUESSES = [
    ("move", {"exitId": "panel"}),
    ("kindleLight", {"characterId": "rook"}),
    ("openChest", {"characterId": "mira", "treasureId": "cache"}),
    ("note", {"text": "Hello?", "partyId": "rivals"}),
]


def sent(linkboy, by, secrets):
    game = linkboy.create(setup("odd", secrets=secrets), seed="same")
    rolls = [{"purpose": purpose, "faces": faces} for purpose, faces in FAILS.items()]
    for name, input in PLAY:
        game.do(name, **input, rolls=rolls)
    with game.stream(by, after=0, views="map,actions") as stream:
        streamed = [next(stream)["data"] for _ in range(len(PLAY) + 4)]
    streamed += [game.request("GET", path, by).headers["etag"] for path in ("/map", "/actions")]
    answers = [game.post(name, input, by).text for name, input in GUESSES]
    answers += [game.request("GET", path, by).text for path in READS]
    queried = linkboy.graphql(QUERY, game.tokens[by], id=game.id)
    assert "errors" not in queried
    text = str([streamed, answers, queried]).replace(game.id, "")
    return re.sub(r"\d{4}-\d\d-\d\dT[\d:.]+Z", "", text)


def test_players_and_spectators_are_sent_the_same_bytes_whatever_is_hidden(linkboy):
    for by in ("player", "spectator"):
        assert sent(linkboy, by, secrets=True) == sent(linkboy, by, secrets=False)
    assert sent(linkboy, "referee", secrets=True) != sent(linkboy, "referee", secrets=False)
