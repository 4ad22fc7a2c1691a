import re
import subprocess
import sys
from importlib.resources import files

import pytest

from linkboy import rulesets
from linkboy.game.specs.dungeon import DungeonSpec
from tests.support.server import LINKBOY, environment

SAMPLE = DungeonSpec.from_json((files(rulesets) / "sample_dungeon.json").read_bytes())
ENDING = re.compile(r"has [\d,]+ coins, and has mapped [67] of the 9 areas")


def run(*command, **variables):
    return subprocess.run(command, capture_output=True, text=True, env=environment(**variables))


@pytest.mark.parametrize("ruleset", rulesets.IDS)
def test_the_demo_plays_each_ruleset_to_the_end_and_leaves_nothing_behind(ruleset, tmp_path):
    places = {"TMPDIR": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    done = run(*LINKBOY, "demo", "--ruleset", ruleset, **places)
    assert (done.returncode, done.stderr) == (0, "")
    assert rulesets.resolve(ruleset).name in done.stdout
    assert ENDING.search(done.stdout)
    assert list(tmp_path.iterdir()) == []

    [secret] = [line for line in done.stdout.splitlines() if "Dipping Room holds" in line]
    [public] = [line for line in done.stdout.splitlines() if "Poison needle" in line]
    assert "[secret]" in secret
    assert "[secret]" not in public


def test_the_demo_copes_with_other_dice():
    script = """
from linkboy import demo, rulesets
for seed, ruleset in enumerate(rulesets.IDS):
    demo.play(ruleset, str(seed))
"""
    done = run(sys.executable, "-c", script)
    assert (done.returncode, done.stderr) == (0, "")
    assert len(ENDING.findall(done.stdout)) == len(rulesets.IDS)


def test_the_demo_names_the_rulesets_when_given_a_wrong_one():
    done = run(*LINKBOY, "demo", "--ruleset", "chess")
    assert (done.returncode, done.stdout) == (1, "")
    assert all(id in done.stderr for id in rulesets.IDS)


def covers(area, x, y):
    for shape in area.shapes:
        across = 2 * (x - shape.x) / shape.width - 1
        down = 2 * (y - shape.y) / shape.height - 1
        if (across**2 + down**2 if shape.round else max(abs(across), abs(down))) < 1:
            return True
    return False


@pytest.mark.parametrize("exit", SAMPLE.exits, ids=lambda exit: exit.id)
def test_each_exit_of_the_sample_is_a_square_between_the_floors_that_it_joins(exit):
    east, south = {"north": (0, -10), "south": (0, 10), "east": (10, 0)}[exit.direction]

    def floors(steps):
        x, y = exit.at.x + steps * east, exit.at.y + steps * south
        return [area.id for area in SAMPLE.areas if covers(area, x, y)]

    assert [floors(-1), floors(0), floors(1)] == [exit.between[:1], [], exit.between[1:]]
