"""A token follows its character to another party, on every interface."""

from tests.api.helpers import QUIET
from tests.api.test_sockets import connected

YOU = "query ($id: ID!) { session(sessionId: $id) { ... on SessionView { you { partyId } } } }"
WATCH = """subscription ($sessionId: ID!) { stream(sessionId: $sessionId) { ... on Update {
  session { you { partyId } } entries { events { ... on NoteWritten { text } } } } } }"""


def test_it_sees_acts_and_hears_in_the_new_party_alone(linkboy):
    game = linkboy.create(houseRules=QUIET)
    tam = game.do("invite", characterIds=["tam"])["token"]
    with game.stream(tam) as messages, connected(game, tam) as socket:
        socket.send(WATCH)
        assert socket.update()["session"]["you"]["partyId"] == "party"
        game.do("editCharacter", characterId="tam", partyId="scouts")
        assert socket.update()["session"]["you"]["partyId"] == "scouts"
        game.do("note", "player", text="Good riddance.")
        game.do("note", tam, text="Free at last.")
        assert socket.update()["entries"] == [
            {"events": [{"text": "Scouts: Note from Tam: Free at last."}]}
        ]
        entries = (each["data"] for each in messages if each["event"] == "entry")
        assert next(entries)["events"][0]["text"] == "Tam joins Scouts."
        assert next(entries)["events"][0]["text"] == "Scouts: Note from Tam: Free at last."
    assert "Good riddance." not in str(game.events(tam))
    assert game.get("/tokens")["tokens"][-1]["partyId"] == "scouts"
    for _ in range(3):
        game.do("undo")
    assert linkboy.graphql(YOU, tam, id=game.id)["data"]["session"]["you"]["partyId"] == "party"
