"""What holds of groups after any command, as a client can check it."""

from collections import Counter


def place(each):
    return each["partyId"], each["areaId"], each["outside"]


def check_session(session):
    characters = {each["id"]: each for each in session["characters"]}
    groups = {place(each): each for each in session["groups"]}
    assert len(groups) == len(session["groups"])
    assert groups.keys() == set(map(place, characters.values()))
    for where, group in groups.items():
        there = [each for each in characters.values() if place(each) == where]
        assert group["characterIds"] == [c["id"] for c in there if c["status"] == "active"]
        assert group["fallenIds"] == [c["id"] for c in there if c["status"] != "active"]
        assert group["yours"] == any(c["id"] in session["you"]["characterIds"] for c in there)

    referee = session["referee"]
    encounters = [e for e in (referee or session)["encounters"] if e["characterIds"]]
    for encounter in encounters:
        [where] = {place(characters[id]) for id in encounter["characterIds"]}
        active = [id for id in encounter["characterIds"] if characters[id]["status"] == "active"]
        assert where[0] == encounter["partyId"]
        assert sorted(active) == sorted(groups[where]["characterIds"])
    fought = Counter(place(characters[each["characterIds"][0]]) for each in encounters)
    assert set(fought.values()) <= {1}

    for encounter in session["encounters"]:
        assert set(encounter["offGuardIds"]) <= set(encounter["characterIds"])
    on_cards = [each["encounter"] for each in groups.values() if each["encounter"]]
    assert len(on_cards) == sum(bool(each["characterIds"]) for each in session["encounters"])
    yours = [each["encounter"] for each in groups.values() if each["yours"] and each["encounter"]]
    own = session["encounter"]
    assert own in yours if own and own["characterIds"] else own or not yours


def check_events(table, before):
    """Each line of the last command names its party or one of it, unless that is the first."""
    was, now = ({p["id"]: p["name"] for p in each["parties"]} for each in (before, table.session()))
    people = before["characters"] + table.session()["characters"]
    firsts = {next(iter(was)), next(iter(now))}
    for event in table.log[-1]:
        if event.party_id in now and event.party_id not in firsts:
            ours = [c["name"] for c in people if c["partyId"] == event.party_id]
            called = [now[event.party_id], was.get(event.party_id), *ours]
            assert any(name and name in event.text for name in called), event
        if event.group:
            assert event.party_id
            assert event.group.character_ids


def check_offers(session, actions):
    """Each is for a group as the session shows it, and no other group's reads the same."""
    groups = [(g["partyId"], g["characterIds"] or g["fallenIds"]) for g in session["groups"]]
    names = [each["name"] for each in session["characters"] + session["parties"]]
    whose = {}
    for action in actions:
        group, input = (action["partyId"], action["characterIds"]), action["input"]
        assert group in groups or not action["characterIds"], action
        if "characterIds" in input or "characterId" in input:
            assert action["characterIds"], action
        if action["characterIds"] and len(set(names)) == len(names):
            assert whose.setdefault((action["procedure"], action["label"]), group) == group, action


def check_fields(session, actions):
    """A client can place each button, and tell it from the others, by its fields alone."""
    keys = ("partyId", "areaId", "outside", "name")
    groups = [{key: group[key] for key in keys} for group in session["groups"]]
    shown = {"light": session["lights"], "character": session["characters"]}
    seen, named = {}, {}
    for action in actions:
        assert action["group"] in groups if action["characterIds"] else not action["group"], action
        assert 0 < len(action["verb"].split()) <= 5, action
        target, input = action["target"], action["input"]
        if target and target["kind"] in shown:
            assert target["id"] in [each["id"] for each in shown[target["kind"]]], action
        for kind in ("exit", "area", "light", "item", "trap", "treasure"):
            if id := input.get(f"{kind}Id"):
                assert (target["kind"], target["id"]) == (kind, id), action
        who = input.get("characterId"), input.get("characterIds"), action["partyId"]
        button = repr((action["group"], target, action["verb"], who))
        assert seen.setdefault(button, action) == action, (action, seen[button])
        words = repr((action["group"], action["verb"], target and target["name"]))
        assert named.setdefault(words, target) == target, (action, named[words])


def check_taken(table, action, began):
    """An offer that took no time has acted on the group that it named."""
    if table.session()["clock"]["elapsedSeconds"] != began or not action["characterIds"]:
        return
    if action["procedure"] == "endTurn":  # The round may end with it, for every group.
        return
    told = [event for event in table.log[-1] if event.party_id]
    assert not told or action["partyId"] in {event.party_id for event in told}, action
    ours = [each.group for each in told if each.party_id == action["partyId"] and each.group]
    assert not ours or any(set(g.character_ids) & set(action["characterIds"]) for g in ours), action
