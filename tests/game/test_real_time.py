import pytest

from linkboy.game.refusal import Refusal
from tests.rules.delve import Delve, labels, refused
from tests.support.table import PLAYER, Table

NEVER = {"check": {"dice": "1d10000", "target": 10_001}}


def lit(ruleset="lumina", **house_rules):
    characters = [{"id": "mira", "name": "Mira"}]
    table = Table({"ruleset": ruleset, "characters": characters, "houseRules": house_rules})
    table.do("kindleLight", {"characterId": "mira", "lightId": "torch"})
    table.do("resume")
    return table


def torch(table):
    [light] = table.session(PLAYER)["lights"]
    return light["state"], light["remainingSeconds"]


def times(table, type):
    return [event["at"] for event in table.heard() if event["type"] == type]


def test_a_real_time_session_starts_paused_and_commands_still_work():
    table = Table({"ruleset": "lumina", "characters": [{"name": "Mira"}]})
    table.do("kindleLight", {"characterId": "mira"})
    table.wait(5000)
    assert torch(table) == ("burning", 3600)
    assert table.session()["lights"][0]["expiresAt"] is None
    assert table.deadline_ms is None


def test_everyone_is_told_when_the_clock_runs_and_when_it_stands():
    table = lit()
    table.wait(60)
    table.do("pause")
    table.wait(60)
    resumed, paused = table.heard(PLAYER)[-2:]
    assert (resumed["text"], paused["text"]) == ("The clock runs.", "The clock is paused.")
    assert (paused["idle"], paused["backdatedSeconds"]) == (False, 0)
    assert torch(table) == ("burning", 3540)


@pytest.mark.parametrize(
    ("ruleset", "commands", "code"),
    [
        ("odd", ["pause"], "notRealtime"),
        ("odd", ["resume"], "notRealtime"),
        ("lumina", ["pause"], "alreadyPaused"),
        ("lumina", ["resume", "resume"], "alreadyRunning"),
    ],
)
def test_only_a_real_time_clock_is_paused_or_resumed_and_neither_twice(ruleset, commands, code):
    table = Table({"ruleset": ruleset})
    *earlier, last = commands
    for name in earlier:
        table.do(name)
    with refused(code):
        table.do(last)


def test_the_referee_is_offered_to_pause_a_running_clock_and_to_start_a_standing_one():
    table = lit()
    assert labels(table, "pause") + labels(table, "resume") == ["Pause the clock"]
    table.do("pause")
    assert labels(table, "pause") + labels(table, "resume") == ["Start the clock"]


def test_the_deadline_is_that_of_whatever_falls_due_first():
    table = lit()
    table.do("startTimer", {"name": "Bell", "seconds": 90})
    assert table.deadline_ms == table.now_ms + 90_000


def test_a_torch_burns_by_the_wall_clock_and_writes_nothing_between_its_deadlines():
    table = lit()
    stored, began = dict(table.stored), table.now_ms
    table.wait(2999.5)
    assert torch(table) == ("burning", 600.5)
    assert table.session()["lights"][0]["expiresAt"] == "2027-01-15T09:00:00Z"
    assert (table.stored, table.deadline_ms) == (stored, began + 3_000_000)


def test_the_warning_and_the_expiry_come_once_each_however_late_anyone_looks():
    table = lit()
    table.wait(100_000)
    assert torch(table) == ("spent", 0)
    assert (times(table, "light.low"), times(table, "light.expired")) == ([3000], [3600])


def test_the_clock_pauses_itself_two_hours_after_the_last_command():
    table = lit()
    table.wait(1000)
    table.do("note", {"text": "Still here."})
    table.wait(100_000)
    assert times(table, "clock.paused") == [8200]
    assert table.session()["clock"]["elapsedSeconds"] == 8200
    assert table.deadline_ms is None


@pytest.mark.parametrize(("idle", "elapsed"), [(60, 60), (None, 100_000)])
def test_a_house_rule_changes_or_removes_the_idle_pause(idle, elapsed):
    table = lit(clock={"idlePauseSeconds": idle})
    table.wait(100_000)
    assert table.session()["clock"]["elapsedSeconds"] == elapsed


def test_backdating_after_an_idle_pause_gives_back_the_light_as_far_as_the_last_command():
    table = lit()
    table.wait(900)
    table.do("note", {"text": "Pizza."})
    table.wait(100_000)
    assert torch(table) == ("spent", 0)
    [paused] = table.do("pause", {"backdateSeconds": 100_000})
    assert paused["backdatedSeconds"] == 7200
    assert torch(table) == ("burning", 2700)
    table.do("resume")
    table.wait(2700)
    assert times(table, "light.expired") == [3600, 3600]


def test_backdating_part_way_keeps_what_fell_due_before_and_does_not_tell_it_twice():
    table = lit()
    table.wait(3700)
    table.do("pause", {"backdateSeconds": 400})
    assert torch(table) == ("burning", 300)
    table.do("resume")
    table.wait(100)
    assert times(table, "light.low") == [3000]


def test_backdating_replays_earlier_checks_with_the_dice_that_they_had():
    table = lit("odd", clock={"mode": "realtime"}, wandering={"check": {"target": 1}})
    table.wait(1500)
    pending = table.session()["referee"]["encounters"]
    table.do("pause", {"backdateSeconds": 100})
    assert len(pending) == 1
    assert table.session()["referee"]["encounters"] == pending


def test_backdating_when_nothing_has_fallen_due_just_winds_the_clock_back():
    table = lit()
    table.wait(600)
    [paused] = table.do("pause", {"backdateSeconds": 120})
    assert paused["text"] == "The clock is paused, and wound back 2 minutes."
    assert torch(table) == ("burning", 3120)


def test_backdating_reaches_past_things_that_fell_due_at_different_looks():
    table = lit()
    for seconds in (3100, 600):
        table.wait(seconds)
        table.session()
    table.do("pause", {"backdateSeconds": 1000})
    assert torch(table) == ("burning", 900)
    assert table.session()["lights"][0]["band"] == "waning"


def checked_each_turn():
    return lit("odd", clock={"mode": "realtime"}, wandering=NEVER)


def test_a_check_that_backdating_took_back_comes_again_with_new_dice():
    table = checked_each_turn()
    table.wait(700)
    table.do("pause", {"backdateSeconds": 200})
    table.do("resume")
    table.wait(100)
    first, second = (each for each in table.heard() if each["type"] == "dice.rolled")
    assert first["at"] == second["at"] == 600
    assert first["faces"] != second["faces"]


def test_real_dice_sent_with_a_backdated_pause_do_not_change_what_fell_due_before():
    table = checked_each_turn()
    table.wait(700)
    assert table.do("pause", {"backdateSeconds": 50}, wandering=[6])[-1]["type"] == "rolls.unused"


def test_undo_pauses_a_running_clock_and_says_so():
    table = lit()
    table.do("passTime", {"seconds": 60})
    paused = table.do("undo")[-1]
    assert (paused["type"], paused["backdatedSeconds"]) == ("clock.paused", 0)
    table.wait(60)
    assert torch(table) == ("burning", 3600)


def test_redo_leaves_the_clock_paused_and_does_not_tell_twice_of_time_that_all_saw_pass():
    table = lit()
    table.do("passTime", {"seconds": 60})
    table.do("undo")
    assert {each["type"] for each in table.do("redo")} == {"step.redone"}
    table.wait(60)
    assert torch(table) == ("burning", 3540)


def test_undo_relights_a_torch_that_burnt_out_since_and_its_warning_comes_again():
    table = lit()
    table.wait(10)
    table.do("passTime", {"seconds": 2000})
    table.wait(2000)
    assert torch(table) == ("spent", 0)
    table.do("undo")
    assert torch(table) == ("burning", 3590)
    table.do("passTime", {"seconds": 3000})
    assert times(table, "light.low") == [3000, 3000]


@pytest.mark.parametrize("seconds", [90, 3700, 100_000], ids=["quiet", "spent", "idle"])
def test_to_players_undoing_a_secret_note_is_a_backdated_pause(seconds):
    noted, plain = lit(), lit()
    noted.do("note", {"text": "The idol is a mimic.", "secret": True})
    noted.wait(seconds)
    plain.wait(seconds)
    noted.do("undo")
    plain.do("pause", {"backdateSeconds": seconds})
    assert torch(noted) == ("burning", 3600)
    assert noted.heard(PLAYER)[-1]["backdatedSeconds"] == min(seconds, 7200)
    assert noted.heard(PLAYER) == plain.heard(PLAYER)


def test_to_players_redoing_a_secret_note_is_time_passing():
    table = lit()
    table.do("note", {"text": "The idol is a mimic.", "secret": True})
    table.wait(100_000)
    table.do("undo")
    heard = len(table.heard(PLAYER))
    table.do("redo")
    [passed] = table.heard(PLAYER)[heard:]
    assert (passed["type"], passed["seconds"], torch(table)) == ("time.passed", 7200, ("spent", 0))


def test_players_are_told_only_of_the_time_since_the_secret_note_that_is_undone_and_redone():
    table = lit()
    table.wait(100)
    table.do("note", {"text": "The idol is a mimic.", "secret": True})
    table.wait(3000)
    assert table.do("undo")[-1]["backdatedSeconds"] == 3000
    assert table.do("redo")[-1]["seconds"] == 3000


def test_players_hear_nothing_of_a_secret_note_undone_while_the_clock_stands():
    table = lit()
    table.do("pause")
    heard = table.heard(PLAYER)
    table.do("note", {"text": "The idol is a mimic.", "secret": True})
    table.wait(100_000)
    table.do("undo")
    table.do("redo")
    assert table.heard(PLAYER) == heard


def test_sixty_four_steps_can_be_undone_and_no_more():
    table = Table({"ruleset": "lumina"})
    for _ in range(70):
        table.do("passTime", {"seconds": 1})
    for _ in range(64):
        table.do("undo")
    assert table.session()["clock"]["elapsedSeconds"] == 6
    with pytest.raises(Refusal, match="Nothing to undo"):
        table.do("undo")


def test_undo_does_not_rewind_the_dice():
    table = Table({"ruleset": "odd"})
    [first] = table.do("roll", {"dice": "9d20"})
    table.do("undo")
    [second] = table.do("roll", {"dice": "9d20"})
    assert first["faces"] != second["faces"]


def test_an_advance_stops_at_ten_thousand_firings_and_says_so():
    table = Table({"ruleset": "lumina"})
    table.do("startTimer", {"name": "A", "seconds": 1, "repeats": True})
    stop = table.do("passTime", {"seconds": 12_000})[-1]
    assert (stop["reason"], stop["done"], stop["remaining"]) == ("tooManyFirings", 10_000, 2000)


def test_things_that_fall_due_together_each_count_as_a_firing():
    table = Table({"ruleset": "lumina"})
    for name in ("A", "B"):
        table.do("startTimer", {"name": name, "seconds": 1, "repeats": True})
    assert table.do("passTime", {"seconds": 6000})[-1]["done"] == 5000


def test_a_flight_that_is_stopped_by_too_many_firings_does_not_blame_the_pursuers():
    delve = Delve("odd").chased()
    delve.do("startTimer", name="Drip", seconds=1, repeats=True)
    assert delve.do("run", feet=9600).one("action.interrupted")["reason"] == "tooManyFirings"


def test_an_export_of_a_running_game_opens_paused_with_its_light_as_it_was():
    table = lit()
    table.wait(600)
    document = table.exported()
    table.wait(7 * 24 * 3600)
    assert torch(table.imported(document)) == ("burning", 3000)
