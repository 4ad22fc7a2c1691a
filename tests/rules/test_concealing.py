"""What a party is made to forget gives nobody another try."""

import pytest

from tests.rules.delve import ANN, ROOK, Delve, refused
from tests.support.table import PLAYER

THIEF = ANN | {"skills": {"openLocks": 15}}
LOCKS = [
    ({"exitId": "north"}, {"exitId": "north"}),
    ({"treasureId": "chest"}, {"areaId": "hall"}),
]


def after_a_failed_try(lock):
    hall = {"lit": True, "treasure": [{"id": "chest", "locked": True}]}
    delve = Delve("bx", True, [THIEF, ROOK], hall=hall, door={"locked": True})
    delve.do("pickLock", characterId="ann", dice={"pickLock": [99]}, **lock)
    return delve


@pytest.mark.parametrize(("lock", "place"), LOCKS)
def test_a_lock_that_is_forgotten_and_seen_again_has_still_been_tried(lock, place):
    delve = after_a_failed_try(lock)
    delve.do("conceal", **place)
    delve.do("lookAround", characterIds=["ann"])
    with refused("alreadyTried"):
        delve.do("pickLock", characterId="ann", **lock)


def test_a_forgotten_exit_that_was_tried_is_off_the_map_and_can_be_removed():
    delve = after_a_failed_try({"exitId": "north"})
    delve.do("conceal", exitId="north")
    assert delve.map(PLAYER)["exits"] == []
    delve.do("removeExit", exitId="north")
    delve.do("shareMap", toPartyId="rivals")
    assert delve.imported().map(PLAYER)["exits"] == []
