import pytest

from linkboy.game.catalog import PROCEDURES
from linkboy.game.setup import EXAMPLE
from tests.support.table import Table


@pytest.mark.parametrize("name", PROCEDURES)
def test_each_example_works_and_leaves_a_game_that_exports_whole(name):
    procedure = PROCEDURES[name]
    table = Table(EXAMPLE | {"ruleset": procedure.example_ruleset})
    for earlier in procedure.after:
        table.do(earlier, PROCEDURES[earlier].example)

    assert table.do(name, procedure.example)

    copy = table.imported()
    assert (copy.map(), copy.heard()) == (table.map(), table.heard())
