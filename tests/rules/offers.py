"""What the list of open actions holds for one procedure."""

from linkboy.game.play import REFEREE


def offered(delve, procedure, by=REFEREE):
    return [each for each in delve.actions(by) if each["procedure"] == procedure]


def labels(delve, procedure, by=REFEREE):
    return [each["label"] for each in offered(delve, procedure, by)]


def inputs(delve, procedure, by=REFEREE):
    return [each["input"] for each in offered(delve, procedure, by)]
