"""A referee and players round one game, each with their own token."""

from tests.support.server import Game


class Told(list):
    """The events that one command's token was told."""

    def of(self, type):
        return [event for event in self if event["type"] == type]

    def one(self, type, *fields):
        """Those fields of the only event of that type."""
        found = self.of(type)
        assert len(found) == 1, f"{type} in {[event['text'] for event in self]}"
        return _pick(found[0], fields)


class Table:
    """Every die is scripted: a command fails if it rolls any other, or leaves one over."""

    def __init__(self, game):
        self.game = game
        self.seats = {}

    def seat(self, player, character_id):
        self.seats[player] = character_id
        self.game.tokens[player] = self.game.do("invite", characterIds=[character_id])["token"]

    def do(self, procedure, by="referee", dice=None, **input):
        dice = dice or {}
        if dice:
            input["rolls"] = [{"purpose": name, "faces": faces} for name, faces in dice.items()]
        before = self.game.get()["version"]
        told = Told(self.game.do(procedure, by, **input)["events"])
        rolled = {}
        for entry in self.game.get("/log", after=before)["entries"]:
            for roll in Told(entry["events"]).of("dice.rolled"):
                rolled.setdefault(roll["purpose"], []).extend(roll["faces"])
        assert rolled == dice, f"{procedure} rolled {rolled}, not {dice}"
        return told

    def offers(self, by, procedure, **having):
        return [
            action["input"]
            for action in self.game.get("/actions", by)["actions"]
            if action["procedure"] == procedure and having.items() <= action["input"].items()
        ]

    def press(self, by, procedure, dice=None, **having):
        """Takes the first such offer. With real dice, the referee enters it for the player."""
        offers = self.offers(by, procedure, **having)
        assert offers, f"{by} is not offered {procedure} with {having}"
        return self.do(procedure, "referee" if dice else by, dice, **offers[0])

    def each(self, players, procedure, **having):
        for player in players:
            self.press(player, procedure, **having)

    def adjourn(self):
        """Exports the game and imports it, as on another evening. Everyone needs a new token."""
        before = self._state()
        server = self.game.server
        response = server.http.post("/v1/sessions/import", json=self.game.get("/export"))
        assert response.status_code == 201, response.text
        self.game = Game(server, response.json()["session"]["id"], response.json()["tokens"])
        for player, character_id in self.seats.items():
            self.seat(player, character_id)
        assert self._state() == before, "The imported game differs."

    def _state(self):
        return [
            (self.game.get("", by)["characters"], self.game.get("/map", by)["areas"])
            for by in ["referee", *self.seats]
        ]

    @property
    def minutes(self):
        return self.game.get()["clock"]["elapsedSeconds"] / 60

    def character(self, id, *fields):
        return _pick(_by_id(self.game.get()["characters"])[id], fields)

    def party(self, id, *fields):
        return _pick(_by_id(self.game.get()["parties"])[id], fields)

    def groups(self, by="referee"):
        return {
            each["areaId"]: set(each["characterIds"]) for each in self.game.get("", by)["groups"]
        }

    def areas(self, by):
        return _by_id(self.game.get("/map", by)["areas"])

    def heard(self, by):
        return Told(self.game.events(by))


def _by_id(things):
    return {thing["id"]: thing for thing in things}


def _pick(thing, fields):
    values = tuple(thing[field] for field in fields)
    return values[0] if len(values) == 1 else values
