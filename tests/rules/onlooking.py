"""A rival to look on, and short ways to read what a token is offered and told."""

from linkboy.game.play import REFEREE
from tests.rules.delve import person, token_for

ROOK = person("rook", partyId="rivals")
RIVAL = token_for(party="rivals")


def offers(delve, procedure, by=REFEREE):
    """Each label, with its input."""
    return [(x["label"], x["input"]) for x in delve.actions(by) if x["procedure"] == procedure]


def labels(delve, procedure, by=REFEREE):
    return [label for label, _ in offers(delve, procedure, by)]


def sentences(events):
    return [event["text"] for event in events]
