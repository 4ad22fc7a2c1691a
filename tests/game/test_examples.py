import pytest

from linkboy.game import archive
from linkboy.game.catalog import PROCEDURES
from linkboy.game.setup import EXAMPLE
from linkboy.game.state.base import encode
from tests.support.table import PLAYER, Table


@pytest.mark.parametrize("name", PROCEDURES)
def test_each_example_works_and_leaves_a_game_that_exports_whole(name):
    procedure = PROCEDURES[name]
    table = Table(EXAMPLE | {"ruleset": procedure.example_ruleset})
    for earlier in procedure.after:
        table.do(earlier, PROCEDURES[earlier].example)

    assert table.do(name, procedure.example)

    log = [archive.Entry(version, events) for version, events in enumerate(table.log)]
    document = encode(table.read(lambda play: archive.export(play, log)))
    change, restored_log = archive.restore(document, table.now_ms)
    before = table.map(PLAYER), table.session(PLAYER)["characters"]
    table.stored = change.records
    assert (table.map(PLAYER), table.session(PLAYER)["characters"]) == before
    assert restored_log == log
