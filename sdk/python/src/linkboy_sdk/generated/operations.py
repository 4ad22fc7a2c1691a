# Generated from openapi/openapi.json by scripts/generate-sdks. Do not edit.
# ruff: noqa: E501, RUF100

from ..operation import Operation
from . import models


class ServiceOperations:
    convert_dungeon = Operation(
        "POST", "/v1/dungeons/convert", models.ConvertDungeonInput, models.Conversion
    )
    """Make one dungeon of a key, maps, pictures and tables. Each is recognised by its content.

    A ruleset is checked and given back whole."""

    create_session = Operation(
        "POST", "/v1/sessions", models.CreateSessionInput, models.CreatedSession, sends_json=True
    )
    """Start a game.

    Only `ruleset` is required. Keep the tokens: they cannot be shown again."""

    import_session = Operation(
        "POST", "/v1/sessions/import", models.ImportSessionInput, models.CreatedSession
    )
    """Take back an exported game, under a new id and with new tokens."""

    list_rulesets = Operation("GET", "/v1/rulesets", models.ListRulesetsInput, models.RulesetList)
    """The rulesets that ship with Linkboy."""

    get_ruleset = Operation("GET", "/v1/rulesets/{id}", models.GetRulesetInput, models.Ruleset)
    """One ruleset in full. Any of its keys can be changed by a house rule."""


class GameOperations:
    add_files = Operation(
        "POST", "/v1/sessions/{id}/add-files", models.AddFilesInput, models.FilesAdded
    )
    """Add a level, a key, a picture or tables to this game from files, as one undo step.

    Referee only. It takes what `convertDungeon` takes, and needs no API key."""

    get_picture = Operation("GET", "/v1/sessions/{id}/picture", models.GetPictureInput, bytes)
    """A level's picture, as this token may see it.

    The referee gets all of it. Anyone else gets the floors that their party has mapped, and only
    if the picture is `forPlayers`. The example needs a session with a picture on level 1."""

    add_webhook = Operation(
        "POST",
        "/v1/sessions/{id}/add-webhook",
        models.AddWebhookInput,
        models.AddedWebhook,
        sends_json=True,
    )
    """Send what a token hears from now on to an address, such as a Discord channel's.

    Referee only. It ends when that token is revoked or replaced. The example needs an address that
    the service's operator allows."""

    list_webhooks = Operation(
        "GET", "/v1/sessions/{id}/webhooks", models.ListWebhooksInput, models.WebhookList
    )
    """The session's webhooks and how each stands, without their secrets and addresses.

    Referee only."""

    resume_webhook = Operation(
        "POST",
        "/v1/sessions/{id}/resume-webhook",
        models.ResumeWebhookInput,
        models.WebhookInfo,
        sends_json=True,
    )
    """Try a webhook that is stopped or retrying again now, from where it left off.

    Referee only. A wait that its receiver asked for is still kept. Before the example, run
    `addWebhook`."""

    remove_webhook = Operation(
        "POST",
        "/v1/sessions/{id}/remove-webhook",
        models.RemoveWebhookInput,
        models.WebhookList,
        sends_json=True,
    )
    """End a webhook, with all that it has not yet been sent.

    Referee only. Gives the webhooks that are left. Before the example, run `addWebhook`."""

    get_session = Operation("GET", "/v1/sessions/{id}", models.GetSessionInput, models.SessionView)
    """The session, as this token may see it."""

    delete_session = Operation(
        "DELETE", "/v1/sessions/{id}", models.DeleteSessionInput, models.Deleted, repeatable=False
    )
    """Delete the game, its log and its tokens for good.

    Referee only."""

    get_map = Operation("GET", "/v1/sessions/{id}/map", models.GetMapInput, models.MapView)
    """The areas and exits that this token may see."""

    get_map_svg = Operation("GET", "/v1/sessions/{id}/map.svg", models.GetMapSvgInput, str)
    """The map drawn as SVG, as this token may see it."""

    get_actions = Operation(
        "GET", "/v1/sessions/{id}/actions", models.GetActionsInput, models.ActionsView
    )
    """What this token can do now, with the cost and the odds of each."""

    get_rules = Operation("GET", "/v1/sessions/{id}/rules", models.GetRulesInput, models.Ruleset)
    """The session's ruleset, with its house rules laid over it.

    Referee only."""

    get_dungeon = Operation(
        "GET", "/v1/sessions/{id}/dungeon", models.GetDungeonInput, models.DungeonSpec
    )
    """The dungeon as it stands, with its pictures, in the form that a new session takes.

    Referee only."""

    get_tables = Operation(
        "GET", "/v1/sessions/{id}/tables", models.GetTablesInput, models.TableList
    )
    """The session's random tables.

    Referee only."""

    export_session = Operation(
        "GET", "/v1/sessions/{id}/export", models.ExportSessionInput, models.Export
    )
    """The whole game with its log, to keep or to import elsewhere.

    Referee only. It holds every secret of the game, and no token."""

    get_log = Operation("GET", "/v1/sessions/{id}/log", models.GetLogInput, models.LogPage)
    """What has happened, as far as this token may know."""

    get_recap = Operation("GET", "/v1/sessions/{id}/recap", models.GetRecapInput, str)
    """The log as Markdown, without what has been undone."""

    trim_log = Operation(
        "POST",
        "/v1/sessions/{id}/trim-log",
        models.TrimLogInput,
        models.TrimmedLog,
        sends_json=True,
    )
    """Make room in the log, by removing its older part for good. Export the game first to keep it.

    Referee only. The game, its tokens and undo go on as they were."""

    invite = Operation(
        "POST", "/v1/sessions/{id}/invite", models.InviteInput, models.IssuedToken, sends_json=True
    )
    """Make a token for a party, for named characters, for a spectator or for another referee.

    Referee only."""

    list_tokens = Operation(
        "GET", "/v1/sessions/{id}/tokens", models.ListTokensInput, models.TokenList
    )
    """The session's tokens, without their secrets.

    Referee only."""

    replace_token = Operation(
        "POST",
        "/v1/sessions/{id}/replace-token",
        models.ReplaceTokenInput,
        models.IssuedToken,
        sends_json=True,
    )
    """Give a token a new secret. The old one, and its streams, end at once.

    Referee only. If it is the caller's own, the old secret works until the new one is first used."""

    revoke_token = Operation(
        "POST",
        "/v1/sessions/{id}/revoke-token",
        models.RevokeTokenInput,
        models.TokenList,
        sends_json=True,
        repeatable=False,
    )
    """Stop a token from working, and end its streams.

    Referee only. Gives the tokens that are left."""

    pass_time = Operation(
        "POST", "/v1/sessions/{id}/pass-time", models.PassTimeInput, models.Outcome, sends_json=True
    )
    """Let time pass, or cut to the chase.

    Lights and timers run down by that much. A wandering encounter stops it early; rest never does.

    Referee only."""

    pause = Operation(
        "POST", "/v1/sessions/{id}/pause", models.PauseInput, models.Outcome, sends_json=True
    )
    """Stop the real-time clock.

    Backdating gives back the light that burnt meanwhile, after an idle pause too.

    Referee only.

    The example needs a session with the ruleset `lumina`.

    Before the example, run `resume`."""

    resume = Operation(
        "POST", "/v1/sessions/{id}/resume", models.ResumeInput, models.Outcome, sends_json=True
    )
    """Start the real-time clock. A real-time session begins paused.

    Referee only.

    The example needs a session with the ruleset `lumina`."""

    undo = Operation(
        "POST", "/v1/sessions/{id}/undo", models.UndoInput, models.Outcome, sends_json=True
    )
    """Take back the last command, and all that has fallen due since.

    The log marks its entries as undone, and withdraws a note from the players. The dice are not
    rewound, and a real-time clock is left paused.

    Referee only.

    Before the example, run `passTime`."""

    redo = Operation(
        "POST", "/v1/sessions/{id}/redo", models.RedoInput, models.Outcome, sends_json=True
    )
    """Put back what was last undone. Any other command gives up the chance.

    Referee only.

    Before the example, run `passTime` and `undo`."""

    kindle_light = Operation(
        "POST",
        "/v1/sessions/{id}/kindle-light",
        models.KindleLightInput,
        models.Outcome,
        sends_json=True,
    )
    """Light a torch or another light, from the character's supplies."""

    relight_light = Operation(
        "POST",
        "/v1/sessions/{id}/relight-light",
        models.RelightLightInput,
        models.Outcome,
        sends_json=True,
    )
    """Light a doused light again, with the fuel that it kept.

    Before the example, run `kindleLight` and `douseLight`."""

    douse_light = Operation(
        "POST",
        "/v1/sessions/{id}/douse-light",
        models.DouseLightInput,
        models.Outcome,
        sends_json=True,
    )
    """Put a light out, and keep its fuel.

    Before the example, run `kindleLight`."""

    refuel_light = Operation(
        "POST",
        "/v1/sessions/{id}/refuel-light",
        models.RefuelLightInput,
        models.Outcome,
        sends_json=True,
    )
    """Fill a lantern from its holder's supplies. A spent one must then be relit.

    Before the example, run `kindleLight`."""

    adjust_light = Operation(
        "POST",
        "/v1/sessions/{id}/adjust-light",
        models.AdjustLightInput,
        models.Outcome,
        sends_json=True,
    )
    """Set the time that a light has left. A spent light that is given some can be relit.

    Referee only.

    Before the example, run `kindleLight`."""

    gust = Operation(
        "POST", "/v1/sessions/{id}/gust", models.GustInput, models.Outcome, sends_json=True
    )
    """Blow out every party's torches in one place. They keep their fuel, and lanterns burn on.

    Referee only.

    Before the example, run `kindleLight`."""

    drop_light = Operation(
        "POST",
        "/v1/sessions/{id}/drop-light",
        models.DropLightInput,
        models.Outcome,
        sends_json=True,
    )
    """Leave a light on the floor, where it goes on burning.

    Before the example, run `kindleLight`."""

    pick_up_light = Operation(
        "POST",
        "/v1/sessions/{id}/pick-up-light",
        models.PickUpLightInput,
        models.Outcome,
        sends_json=True,
    )
    """Take a light from the floor, or from one who is down or dead.

    Before the example, run `kindleLight` and `dropLight`."""

    give_light = Operation(
        "POST",
        "/v1/sessions/{id}/give-light",
        models.GiveLightInput,
        models.Outcome,
        sends_json=True,
    )
    """Hand a light to another character.

    Before the example, run `kindleLight`."""

    start_timer = Operation(
        "POST",
        "/v1/sessions/{id}/start-timer",
        models.StartTimerInput,
        models.Outcome,
        sends_json=True,
    )
    """Time a spell, a condition or a reminder on the game's clock.

    In an encounter or in turn order, one that is set in `rounds` counts them, and not real time.

    Referee only."""

    edit_timer = Operation(
        "POST",
        "/v1/sessions/{id}/edit-timer",
        models.EditTimerInput,
        models.Outcome,
        sends_json=True,
    )
    """Change a timer while it runs.

    Referee only.

    Before the example, run `startTimer`."""

    cancel_timer = Operation(
        "POST",
        "/v1/sessions/{id}/cancel-timer",
        models.CancelTimerInput,
        models.Outcome,
        sends_json=True,
    )
    """End a timer early, and any light that it carries.

    Referee only.

    Before the example, run `startTimer`."""

    move = Operation(
        "POST", "/v1/sessions/{id}/move", models.MoveInput, models.Outcome, sends_json=True
    )
    """Go through an exit, to an area, or a number of feet, at the slowest mover's pace.

    A door that is not stuck or fastened is opened on the way. They go to an area by the way that
    the party knows, and stop where something happens. Where it knows none, the referee's command
    takes the exit that joins the two areas, or makes one.

    Before the example, run `forceDoor`."""

    rest = Operation(
        "POST", "/v1/sessions/{id}/rest", models.RestInput, models.Outcome, sends_json=True
    )
    """Stay motionless. Any full Turn of rest starts the count again; lights burn on."""

    look_around = Operation(
        "POST",
        "/v1/sessions/{id}/look-around",
        models.LookAroundInput,
        models.Outcome,
        sends_json=True,
    )
    """Describe the area again, and map it if it was run through."""

    leave_dungeon = Operation(
        "POST",
        "/v1/sessions/{id}/leave-dungeon",
        models.LeaveDungeonInput,
        models.Outcome,
        sends_json=True,
    )
    """Go out to town, where no wandering check, darkness, fatigue or hunger reaches.

    It takes no time, and their lights are put out to save them. On a map, players leave from the
    start or from where their party has come in. The referee can take them out from anywhere."""

    enter_dungeon = Operation(
        "POST",
        "/v1/sessions/{id}/enter-dungeon",
        models.EnterDungeonInput,
        models.Outcome,
        sends_json=True,
    )
    """Come back into the dungeon, and see the place as it now is.

    Time outside has counted as rest, and a Turn of it has fed them. The lights that were put out on
    leaving are lit again. Where the referee brings a party in, its players can leave and enter from
    then on.

    Before the example, run `leaveDungeon`."""

    force_door = Operation(
        "POST",
        "/v1/sessions/{id}/force-door",
        models.ForceDoorInput,
        models.Outcome,
        sends_json=True,
    )
    """Put shoulders to a stuck door. Each character rolls, and one success opens it.

    The first try takes no time. A failure alerts whatever is beyond."""

    open_door = Operation(
        "POST", "/v1/sessions/{id}/open-door", models.OpenDoorInput, models.Outcome, sends_json=True
    )
    """Open a door that is neither stuck nor fastened, without going through.

    Before the example, run `unlockDoor`."""

    shut_door = Operation(
        "POST", "/v1/sessions/{id}/shut-door", models.ShutDoorInput, models.Outcome, sends_json=True
    )
    """Shut an open door. One that sticks is stuck again.

    Before the example, run `forceDoor`."""

    drop_bar = Operation(
        "POST", "/v1/sessions/{id}/drop-bar", models.DropBarInput, models.Outcome, sends_json=True
    )
    """Bar a shut door, from the side that has the bar. Off the map, any door is taken to have one.

    The referee can overrule, for a bar that is made on the spot."""

    lift_bar = Operation(
        "POST", "/v1/sessions/{id}/lift-bar", models.LiftBarInput, models.Outcome, sends_json=True
    )
    """Lift a door's bar, from the side that it is on. From the other it holds.

    Before the example, run `dropBar`."""

    unlock_door = Operation(
        "POST",
        "/v1/sessions/{id}/unlock-door",
        models.UnlockDoorInput,
        models.Outcome,
        sends_json=True,
    )
    """Try the character's keys in the lock of a door or a chest.

    The referee's word needs no key, and lifts a bar too."""

    pick_lock = Operation(
        "POST", "/v1/sessions/{id}/pick-lock", models.PickLockInput, models.Outcome, sends_json=True
    )
    """Pick the lock of a door or a chest. A trap on a chest springs on the picker.

    Where the ruleset has no roll for it, the referee answers with `unlockDoor`.

    The example needs a session with the ruleset `lumina`."""

    spike_door = Operation(
        "POST",
        "/v1/sessions/{id}/spike-door",
        models.SpikeDoorInput,
        models.Outcome,
        sends_json=True,
    )
    """Wedge a door open or shut. Whether the spike slips is rolled secretly, when it is tried.

    Before the example, run `forceDoor`."""

    remove_spike = Operation(
        "POST",
        "/v1/sessions/{id}/remove-spike",
        models.RemoveSpikeInput,
        models.Outcome,
        sends_json=True,
    )
    """Pull a spike out of a door, and keep it.

    Before the example, run `forceDoor` and `spikeDoor`."""

    hold_door = Operation(
        "POST", "/v1/sessions/{id}/hold-door", models.HoldDoorInput, models.Outcome, sends_json=True
    )
    """Hold a door open, or shut against creatures, until the character lets go or moves."""

    release_door = Operation(
        "POST",
        "/v1/sessions/{id}/release-door",
        models.ReleaseDoorInput,
        models.Outcome,
        sends_json=True,
    )
    """Let go of a door.

    Before the example, run `holdDoor`."""

    creatures_open_door = Operation(
        "POST",
        "/v1/sessions/{id}/creatures-open-door",
        models.CreaturesOpenDoorInput,
        models.Outcome,
        sends_json=True,
    )
    """Creatures come to a door. It opens for them, however stuck, unless held or spiked shut.

    A bar keeps them out too, where characters stand on its side.

    Referee only."""

    listen = Operation(
        "POST", "/v1/sessions/{id}/listen", models.ListenInput, models.Outcome, sends_json=True
    )
    """Listen at a door. The rolls are secret, and the undead make no sound."""

    detect_thoughts = Operation(
        "POST",
        "/v1/sessions/{id}/detect-thoughts",
        models.DetectThoughtsInput,
        models.Outcome,
        sends_json=True,
    )
    """Sense minds beyond a door. The undead and the mindless have none."""

    search = Operation(
        "POST", "/v1/sessions/{id}/search", models.SearchInput, models.Outcome, sends_json=True
    )
    """Search a wall for secret doors. Each searcher rolls once, secretly."""

    tap_wall = Operation(
        "POST", "/v1/sessions/{id}/tap-wall", models.TapWallInput, models.Outcome, sends_json=True
    )
    """Tap on a wall for a hidden door: one character's search of one section.

    The example needs a session with the ruleset `lumina`."""

    investigate = Operation(
        "POST",
        "/v1/sessions/{id}/investigate",
        models.InvestigateInput,
        models.Outcome,
        sends_json=True,
    )
    """Go over an area for hidden treasure."""

    search_container = Operation(
        "POST",
        "/v1/sessions/{id}/search-container",
        models.SearchContainerInput,
        models.Outcome,
        sends_json=True,
    )
    """Search a trunk or the like for a secret compartment.

    Before the example, run `kindleLight`."""

    find_traps = Operation(
        "POST",
        "/v1/sessions/{id}/find-traps",
        models.FindTrapsInput,
        models.Outcome,
        sends_json=True,
    )
    """Search an area, an exit or a treasure for traps. Each searcher rolls once, secretly.

    An area's traps are met on entering it, so search the exit that leads there first."""

    disarm_trap = Operation(
        "POST",
        "/v1/sessions/{id}/disarm-trap",
        models.DisarmTrapInput,
        models.Outcome,
        sends_json=True,
    )
    """Try to disarm a trap that the party knows of. A failure does not spring it.

    Before the example, run `findTraps`."""

    open_chest = Operation(
        "POST",
        "/v1/sessions/{id}/open-chest",
        models.OpenChestInput,
        models.Outcome,
        sends_json=True,
    )
    """Open a container, or force a locked one.

    Any trap springs on the opener, who saves against a poison needle.

    Before the example, run `kindleLight`."""

    load_coins = Operation(
        "POST",
        "/v1/sessions/{id}/load-coins",
        models.LoadCoinsInput,
        models.Outcome,
        sends_json=True,
    )
    """Bag coins and share them evenly. More hands are no quicker, and the load slows Movement.

    Before the example, run `kindleLight` and `openChest`."""

    drop_coins = Operation(
        "POST",
        "/v1/sessions/{id}/drop-coins",
        models.DropCoinsInput,
        models.Outcome,
        sends_json=True,
    )
    """Put coins down, to move faster. On a map they stay where they fall.

    Outside the dungeon they are banked or spent, and so leave the game."""

    give_coins = Operation(
        "POST",
        "/v1/sessions/{id}/give-coins",
        models.GiveCoinsInput,
        models.Outcome,
        sends_json=True,
    )
    """Hand coins to another character, to even out a load or to share the loot."""

    take_item = Operation(
        "POST", "/v1/sessions/{id}/take-item", models.TakeItemInput, models.Outcome, sends_json=True
    )
    """Take an item from treasure that lies open.

    Before the example, run `kindleLight` and `openChest`."""

    pry = Operation(
        "POST", "/v1/sessions/{id}/pry", models.PryInput, models.Outcome, sends_json=True
    )
    """Pry something loose, such as a gem from a statue, with a Danger Roll.

    The example needs a session with the ruleset `lumina`."""

    wear_item = Operation(
        "POST", "/v1/sessions/{id}/wear-item", models.WearItemInput, models.Outcome, sends_json=True
    )
    """Put an item on, which is the only way to learn whether it is magical.

    Before the example, run `kindleLight`, `openChest` and `takeItem`."""

    drop_item = Operation(
        "POST", "/v1/sessions/{id}/drop-item", models.DropItemInput, models.Outcome, sends_json=True
    )
    """Put an item down. On a map it stays where it falls. Outside, it is sold or stored.

    With no map, only the log keeps it, and the referee gives it back with `editCharacter`.

    Before the example, run `kindleLight`, `openChest` and `takeItem`."""

    give_item = Operation(
        "POST", "/v1/sessions/{id}/give-item", models.GiveItemInput, models.Outcome, sends_json=True
    )
    """Hand an item to another character. One that was worn is taken off.

    Before the example, run `kindleLight`, `openChest` and `takeItem`."""

    use_supply = Operation(
        "POST",
        "/v1/sessions/{id}/use-supply",
        models.UseSupplyInput,
        models.Outcome,
        sends_json=True,
    )
    """Use up a ration, a flask or any other supply. Food is eaten, and lasts a day."""

    give_supplies = Operation(
        "POST",
        "/v1/sessions/{id}/give-supplies",
        models.GiveSuppliesInput,
        models.Outcome,
        sends_json=True,
    )
    """Hand torches, spikes or any other supply to another character."""

    take_supplies = Operation(
        "POST",
        "/v1/sessions/{id}/take-supplies",
        models.TakeSuppliesInput,
        models.Outcome,
        sends_json=True,
    )
    """Take supplies from treasure that lies open.

    Before the example, run `kindleLight` and `openChest`."""

    act = Operation(
        "POST", "/v1/sessions/{id}/act", models.ActInput, models.Outcome, sends_json=True
    )
    """Do anything that the player names. It takes as long as the referee says."""

    hide = Operation(
        "POST", "/v1/sessions/{id}/hide", models.HideInput, models.Outcome, sends_json=True
    )
    """Hide, with a Danger Roll. It lasts until the character moves or is in bright light.

    The example needs a session with the ruleset `lumina`."""

    sneak = Operation(
        "POST", "/v1/sessions/{id}/sneak", models.SneakInput, models.Outcome, sends_json=True
    )
    """Sneak up on something, with a Danger Roll. Not in bright light.

    The example needs a session with the ruleset `lumina`."""

    aid = Operation(
        "POST", "/v1/sessions/{id}/aid", models.AidInput, models.Outcome, sends_json=True
    )
    """Hold a light for another character, who is in bright light while they are together.

    The example needs a session with the ruleset `lumina`.

    Before the example, run `kindleLight`."""

    danger_roll = Operation(
        "POST",
        "/v1/sessions/{id}/danger-roll",
        models.DangerRollInput,
        models.Outcome,
        sends_json=True,
    )
    """Make a Danger Roll: a save, or a check of an ability or a skill. It spends no action.

    The example needs a session with the ruleset `lumina`."""

    situation_roll = Operation(
        "POST",
        "/v1/sessions/{id}/situation-roll",
        models.SituationRollInput,
        models.Outcome,
        sends_json=True,
    )
    """Call for a situation roll, at any difficulty.

    Referee only.

    The example needs a session with the ruleset `talysman`."""

    skip_turn = Operation(
        "POST", "/v1/sessions/{id}/skip-turn", models.SkipTurnInput, models.Outcome, sends_json=True
    )
    """Skip an unsure player, who comes back after all the others. A second skip loses the turn.

    The example needs a session with the ruleset `lumina`."""

    end_turn = Operation(
        "POST", "/v1/sessions/{id}/end-turn", models.EndTurnInput, models.Outcome, sends_json=True
    )
    """Pass the turn on. After the last player's, the round ends.

    The example needs a session with the ruleset `lumina`."""

    end_round = Operation(
        "POST", "/v1/sessions/{id}/end-round", models.EndRoundInput, models.Outcome, sends_json=True
    )
    """End a round of an encounter. Fights that go on at the same time share its seconds.

    In turn order it is the whole party's round, in an encounter or not. Those in the dark then roll
    against it, and a check may fall due.

    Referee only.

    The example needs a session with the ruleset `lumina`."""

    check_wandering = Operation(
        "POST",
        "/v1/sessions/{id}/check-wandering",
        models.CheckWanderingInput,
        models.Outcome,
        sends_json=True,
    )
    """Make an extra wandering check, as for a loud disturbance.

    Referee only."""

    start_encounter = Operation(
        "POST",
        "/v1/sessions/{id}/start-encounter",
        models.StartEncounterInput,
        models.Outcome,
        sends_json=True,
    )
    """Begin an encounter: roll surprise, distance and whatever else the ruleset asks.

    Referee only."""

    dismiss_encounter = Operation(
        "POST",
        "/v1/sessions/{id}/dismiss-encounter",
        models.DismissEncounterInput,
        models.Outcome,
        sends_json=True,
    )
    """Wave away a pending encounter. The party is not told, and can go on.

    Referee only.

    Before the example, run `checkWandering`."""

    stand = Operation(
        "POST", "/v1/sessions/{id}/stand", models.StandInput, models.Outcome, sends_json=True
    )
    """The party stands its ground, and the creatures attack or roll their reaction.

    Where reactions are not rolled on meeting, only smart creatures that face a superior force
    roll, unless their personality or the party's conduct says otherwise.

    Referee only.

    The example needs a session with the ruleset `talysman`.

    Before the example, run `startEncounter`."""

    end_encounter = Operation(
        "POST",
        "/v1/sessions/{id}/end-encounter",
        models.EndEncounterInput,
        models.Outcome,
        sends_json=True,
    )
    """End an encounter, and say what is left of the creatures.

    Those in it get no wandering check for the time that it took.

    Referee only.

    Before the example, run `startEncounter`."""

    check_morale = Operation(
        "POST",
        "/v1/sessions/{id}/check-morale",
        models.CheckMoraleInput,
        models.Outcome,
        sends_json=True,
    )
    """Roll secretly for whether creatures of one kind fight on.

    Referee only.

    Before the example, run `startEncounter`."""

    check_loyalty = Operation(
        "POST",
        "/v1/sessions/{id}/check-loyalty",
        models.CheckLoyaltyInput,
        models.Outcome,
        sends_json=True,
    )
    """Roll secretly for whether a hireling stays true, in great peril or after an adventure.

    Referee only.

    Before the example, run `addCharacter`."""

    flee = Operation(
        "POST", "/v1/sessions/{id}/flee", models.FleeInput, models.Outcome, sends_json=True
    )
    """Turn and run; the creatures follow. The referee can overrule `cannotEvade` for a trick.

    Before the example, run `startEncounter`."""

    run = Operation(
        "POST", "/v1/sessions/{id}/run", models.RunInput, models.Outcome, sends_json=True
    )
    """Run, in flight or in pursuit of something. Nothing is mapped, and a rest is owed after.

    The gap changes with each foot. At an obstacle, the pursuers roll to go on. With `areaId`
    they take the first exit of the way that `move` would take.

    Before the example, run `startEncounter` and `flee`."""

    drop_lure = Operation(
        "POST", "/v1/sessions/{id}/drop-lure", models.DropLureInput, models.Outcome, sends_json=True
    )
    """Drop food or treasure. Whether it stops the pursuers depends on their intelligence.

    Before the example, run `startEncounter` and `flee`."""

    add_character = Operation(
        "POST",
        "/v1/sessions/{id}/add-character",
        models.AddCharacterInput,
        models.Outcome,
        sends_json=True,
    )
    """Add a character or a hireling, at the back. A new `partyId` makes a rival party.

    Referee only."""

    edit_character = Operation(
        "POST",
        "/v1/sessions/{id}/edit-character",
        models.EditCharacterInput,
        models.Outcome,
        sends_json=True,
    )
    """Change a character: status, supplies, seat, employer, conditions or anything else.

    Referee only."""

    remove_character = Operation(
        "POST",
        "/v1/sessions/{id}/remove-character",
        models.RemoveCharacterInput,
        models.Outcome,
        sends_json=True,
    )
    """Take a character out of the game. All that they carry falls where they stood.

    Referee only."""

    carry_body = Operation(
        "POST",
        "/v1/sessions/{id}/carry-body",
        models.CarryBodyInput,
        models.Outcome,
        sends_json=True,
    )
    """Take up a companion who is down or dead, from the floor or from another bearer.

    The body goes wherever its bearer goes. It slows them, and its gear adds to their load.

    Before the example, run `editCharacter`."""

    put_down_body = Operation(
        "POST",
        "/v1/sessions/{id}/put-down-body",
        models.PutDownBodyInput,
        models.Outcome,
        sends_json=True,
    )
    """Put a body down. It stays there, with its gear.

    Before the example, run `editCharacter` and `carryBody`."""

    take_from_body = Operation(
        "POST",
        "/v1/sessions/{id}/take-from-body",
        models.TakeFromBodyInput,
        models.Outcome,
        sends_json=True,
    )
    """Take gear from someone who is down or dead: a companion, or a rival who is found lying.

    Before the example, run `editCharacter`."""

    edit_party = Operation(
        "POST",
        "/v1/sessions/{id}/edit-party",
        models.EditPartyInput,
        models.Outcome,
        sends_json=True,
    )
    """Name the party, choose its Caller or set its marching order."""

    place_party = Operation(
        "POST",
        "/v1/sessions/{id}/place-party",
        models.PlacePartyInput,
        models.Outcome,
        sends_json=True,
    )
    """Put characters anywhere, at no cost in time and past any trap.

    Referee only."""

    send_party = Operation(
        "POST",
        "/v1/sessions/{id}/send-party",
        models.SendPartyInput,
        models.Outcome,
        sends_json=True,
    )
    """Send a rival party along a route, which it follows as time passes.

    It spikes doors open, takes all treasure that is not hidden, and leaves traces. It meets no
    traps or wanderers. The first party, which is the players', takes no secret door unfound.

    Referee only.

    Before the example, run `addCharacter`."""

    add_area = Operation(
        "POST", "/v1/sessions/{id}/add-area", models.AddAreaInput, models.Outcome, sends_json=True
    )
    """Add an area. If it is the first, the characters are now in it.

    Referee only."""

    edit_area = Operation(
        "POST", "/v1/sessions/{id}/edit-area", models.EditAreaInput, models.Outcome, sends_json=True
    )
    """Change an area, or its creatures, traps and treasure.

    Referee only."""

    stock_area = Operation(
        "POST",
        "/v1/sessions/{id}/stock-area",
        models.StockAreaInput,
        models.Outcome,
        sends_json=True,
    )
    """Add creatures, traps or treasure to what an area holds.

    Referee only."""

    remove_area = Operation(
        "POST",
        "/v1/sessions/{id}/remove-area",
        models.RemoveAreaInput,
        models.Outcome,
        sends_json=True,
    )
    """Remove an area, with its exits and whatever lies in it.

    A party that has mapped it keeps it on its map, until you `conceal` it.

    Referee only."""

    split_area = Operation(
        "POST",
        "/v1/sessions/{id}/split-area",
        models.SplitAreaInput,
        models.Outcome,
        sends_json=True,
    )
    """Make a part of an area an area of its own, with an open way between the two.

    Referee only."""

    merge_areas = Operation(
        "POST",
        "/v1/sessions/{id}/merge-areas",
        models.MergeAreasInput,
        models.Outcome,
        sends_json=True,
    )
    """Make one area of several, with all that is in them. The exits between them go.

    Referee only."""

    add_exit = Operation(
        "POST", "/v1/sessions/{id}/add-exit", models.AddExitInput, models.Outcome, sends_json=True
    )
    """Join two areas, with or without a door.

    Referee only.

    Before the example, run `addArea`."""

    edit_exit = Operation(
        "POST", "/v1/sessions/{id}/edit-exit", models.EditExitInput, models.Outcome, sends_json=True
    )
    """Change an exit, its ends, its door or its traps.

    Referee only."""

    remove_exit = Operation(
        "POST",
        "/v1/sessions/{id}/remove-exit",
        models.RemoveExitInput,
        models.Outcome,
        sends_json=True,
    )
    """Remove an exit, as when a passage caves in. A party learns of it at either end.

    Referee only."""

    edit_level = Operation(
        "POST",
        "/v1/sessions/{id}/edit-level",
        models.EditLevelInput,
        models.Outcome,
        sends_json=True,
    )
    """Give a level a name, a picture and its scale, or its own danger and wandering checks.

    Referee only."""

    edit_dungeon = Operation(
        "POST",
        "/v1/sessions/{id}/edit-dungeon",
        models.EditDungeonInput,
        models.Outcome,
        sends_json=True,
    )
    """Change the dungeon's name, notes, start or encounter table.

    Referee only."""

    edit_map = Operation(
        "POST", "/v1/sessions/{id}/edit-map", models.EditMapInput, models.Outcome, sends_json=True
    )
    """Make many edits, all or none, as one step for undo. It can also add a whole dungeon.

    Referee only."""

    restock = Operation(
        "POST", "/v1/sessions/{id}/restock", models.RestockInput, models.Outcome, sends_json=True
    )
    """Let creatures from a table move into several areas, each by chance.

    Referee only."""

    read_aloud = Operation(
        "POST",
        "/v1/sessions/{id}/read-aloud",
        models.ReadAloudInput,
        models.Outcome,
        sends_json=True,
    )
    """Read an area's boxed text to a group. Other parties hear nothing.

    Referee only."""

    reveal = Operation(
        "POST", "/v1/sessions/{id}/reveal", models.RevealInput, models.Outcome, sends_json=True
    )
    """Put an area on a party's map, or show it a secret door, a hidden treasure or a trap.

    Referee only."""

    conceal = Operation(
        "POST", "/v1/sessions/{id}/conceal", models.ConcealInput, models.Outcome, sends_json=True
    )
    """Make a party forget an area, an exit or a treasure, even one that has been removed.

    What is plain, it will see again.

    Referee only.

    Before the example, run `reveal`."""

    share_map = Operation(
        "POST", "/v1/sessions/{id}/share-map", models.ShareMapInput, models.Outcome, sends_json=True
    )
    """Let another party copy the party's map. Players must be with it, or both outside.

    It gets each place as it was last seen, unless it has been there since.

    Before the example, run `addCharacter`."""

    roll = Operation(
        "POST", "/v1/sessions/{id}/roll", models.RollInput, models.Outcome, sends_json=True
    )
    """Roll any dice, openly or, for the referee, secretly. Even one who is down can."""

    roll_table = Operation(
        "POST",
        "/v1/sessions/{id}/roll-table",
        models.RollTableInput,
        models.Outcome,
        sends_json=True,
    )
    """Roll on a table, secretly unless told otherwise. The purpose of all its dice is `table`.

    Referee only.

    Before the example, run `setTable`."""

    set_table = Operation(
        "POST", "/v1/sessions/{id}/set-table", models.SetTableInput, models.Outcome, sends_json=True
    )
    """Add a table, or replace the one with its id. Set a nested table before its parent.

    Referee only."""

    remove_table = Operation(
        "POST",
        "/v1/sessions/{id}/remove-table",
        models.RemoveTableInput,
        models.Outcome,
        sends_json=True,
    )
    """Remove a table. Where it gave the encounters, the next wider one does.

    Referee only.

    Before the example, run `setTable`."""

    note = Operation(
        "POST", "/v1/sessions/{id}/note", models.NoteInput, models.Outcome, sends_json=True
    )
    """Write a note in the log, for the party or for the referee alone."""

    change_house_rules = Operation(
        "POST",
        "/v1/sessions/{id}/change-house-rules",
        models.ChangeHouseRulesInput,
        models.Outcome,
        sends_json=True,
    )
    """Change the rules mid-game. Lights that are already lit keep their fuel.

    Referee only."""

    set_danger = Operation(
        "POST",
        "/v1/sessions/{id}/set-danger",
        models.SetDangerInput,
        models.Outcome,
        sends_json=True,
    )
    """Set how dangerous the place is, and whether checks go by rounds or, overland, by hours.

    Referee only.

    The example needs a session with the ruleset `lumina`."""
