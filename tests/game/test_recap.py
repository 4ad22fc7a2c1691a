from linkboy.game.play import REFEREE
from linkboy.game.views.recap import recap
from tests.support.table import PLAYER, Table


def test_an_undo_or_a_redo_is_one_line_for_each_reader():
    table = Table({"ruleset": "lumina", "parties": [{"id": "party"}, {"id": "rivals"}]})
    table.do("passTime", {"seconds": 60})
    table.do("undo")
    table.do("redo")

    def lines(by):
        events = [event for entry in table.log for event in entry if by.hears(event)]
        return [line for line in recap("Delve", events, by).splitlines() if "back" in line]

    assert lines(REFEREE) == [
        "- **0:00** The referee takes back pass time. *(secret)*",
        "- **0:01** The referee puts back pass time. *(secret)*",
    ]
    assert lines(PLAYER) == [
        "- **0:00** The referee takes back a step.",
        "- **0:01** The referee puts back a step.",
    ]
