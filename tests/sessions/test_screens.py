from linkboy.game.kept_actions import KeptActions
from linkboy.sessions.screens import NO_LOOK, Looking, Watcher
from tests.game import playing
from tests.sessions.table import REALTIME
from tests.support.table import PLAYER, Table


def test_a_tiny_jump_into_a_new_turn_is_not_taken_for_the_clock_running():
    table = Table(playing.setup("odd") | {"houseRules": REALTIME}, cold=False)

    def look(last):
        def see(play):
            looking = Looking(last, play, "id", 1)
            looking.see([Watcher(PLAYER, frozenset())], None, KeptActions())
            return looking.finish()

        return table.read(see)

    table.do("resume")
    table.wait(599.996)
    before = look(NO_LOOK)
    table.do("passTime", {"seconds": 0.005})
    screen = look(before).screens[PLAYER]
    assert (screen.session.clock.turn, screen.revision) == (2, 2)
