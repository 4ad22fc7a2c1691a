# Generated from openapi/openapi.json by scripts/generate-sdks. Do not edit.
# ruff: noqa: E501, RUF100

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any

from ..files import File, Files
from ..operation import OMITTED, Offer, Operation, Result, offered
from . import models

CONVERT_DUNGEON = Operation(
    "POST", "/v1/dungeons/convert", models.ConvertDungeonInput, models.Conversion, body="files"
)
CREATE_SESSION = Operation(
    "POST", "/v1/sessions", models.CreateSessionInput, models.CreatedSession, body="json"
)
IMPORT_SESSION = Operation(
    "POST", "/v1/sessions/import", models.ImportSessionInput, models.CreatedSession, body="export"
)
LIST_RULESETS = Operation("GET", "/v1/rulesets", models.ListRulesetsInput, models.RulesetList)
GET_RULESET = Operation("GET", "/v1/rulesets/{id}", models.GetRulesetInput, models.Ruleset)
ADD_FILES = Operation(
    "POST", "/v1/sessions/{id}/add-files", models.AddFilesInput, models.FilesAdded, body="files"
)
GET_PICTURE = Operation("GET", "/v1/sessions/{id}/picture", models.GetPictureInput, bytes)
ADD_WEBHOOK = Operation(
    "POST",
    "/v1/sessions/{id}/add-webhook",
    models.AddWebhookInput,
    models.AddedWebhook,
    body="json",
)
LIST_WEBHOOKS = Operation(
    "GET", "/v1/sessions/{id}/webhooks", models.ListWebhooksInput, models.WebhookList
)
RESUME_WEBHOOK = Operation(
    "POST",
    "/v1/sessions/{id}/resume-webhook",
    models.ResumeWebhookInput,
    models.WebhookInfo,
    body="json",
)
REMOVE_WEBHOOK = Operation(
    "POST",
    "/v1/sessions/{id}/remove-webhook",
    models.RemoveWebhookInput,
    models.WebhookList,
    body="json",
)
GET_SESSION = Operation("GET", "/v1/sessions/{id}", models.GetSessionInput, models.SessionView)
DELETE_SESSION = Operation(
    "DELETE", "/v1/sessions/{id}", models.DeleteSessionInput, models.Deleted, repeatable=False
)
GET_MAP = Operation("GET", "/v1/sessions/{id}/map", models.GetMapInput, models.MapView)
GET_MAP_SVG = Operation("GET", "/v1/sessions/{id}/map.svg", models.GetMapSvgInput, str)
GET_ACTIONS = Operation(
    "GET", "/v1/sessions/{id}/actions", models.GetActionsInput, models.ActionsView
)
GET_RULES = Operation("GET", "/v1/sessions/{id}/rules", models.GetRulesInput, models.Ruleset)
GET_DUNGEON = Operation(
    "GET", "/v1/sessions/{id}/dungeon", models.GetDungeonInput, models.DungeonSpec
)
GET_TABLES = Operation("GET", "/v1/sessions/{id}/tables", models.GetTablesInput, models.TableList)
EXPORT_SESSION = Operation(
    "GET", "/v1/sessions/{id}/export", models.ExportSessionInput, models.Export
)
GET_LOG = Operation("GET", "/v1/sessions/{id}/log", models.GetLogInput, models.LogPage)
GET_RECAP = Operation("GET", "/v1/sessions/{id}/recap", models.GetRecapInput, str)
TRIM_LOG = Operation(
    "POST", "/v1/sessions/{id}/trim-log", models.TrimLogInput, models.TrimmedLog, body="json"
)
INVITE = Operation(
    "POST", "/v1/sessions/{id}/invite", models.InviteInput, models.IssuedToken, body="json"
)
LIST_TOKENS = Operation("GET", "/v1/sessions/{id}/tokens", models.ListTokensInput, models.TokenList)
REPLACE_TOKEN = Operation(
    "POST",
    "/v1/sessions/{id}/replace-token",
    models.ReplaceTokenInput,
    models.IssuedToken,
    body="json",
)
REVOKE_TOKEN = Operation(
    "POST",
    "/v1/sessions/{id}/revoke-token",
    models.RevokeTokenInput,
    models.TokenList,
    body="json",
    repeatable=False,
)
PASS_TIME = Operation(
    "POST", "/v1/sessions/{id}/pass-time", models.PassTimeInput, models.Outcome, body="json"
)
PAUSE = Operation("POST", "/v1/sessions/{id}/pause", models.PauseInput, models.Outcome, body="json")
RESUME = Operation(
    "POST", "/v1/sessions/{id}/resume", models.ResumeInput, models.Outcome, body="json"
)
UNDO = Operation("POST", "/v1/sessions/{id}/undo", models.UndoInput, models.Outcome, body="json")
REDO = Operation("POST", "/v1/sessions/{id}/redo", models.RedoInput, models.Outcome, body="json")
KINDLE_LIGHT = Operation(
    "POST", "/v1/sessions/{id}/kindle-light", models.KindleLightInput, models.Outcome, body="json"
)
RELIGHT_LIGHT = Operation(
    "POST", "/v1/sessions/{id}/relight-light", models.RelightLightInput, models.Outcome, body="json"
)
DOUSE_LIGHT = Operation(
    "POST", "/v1/sessions/{id}/douse-light", models.DouseLightInput, models.Outcome, body="json"
)
REFUEL_LIGHT = Operation(
    "POST", "/v1/sessions/{id}/refuel-light", models.RefuelLightInput, models.Outcome, body="json"
)
ADJUST_LIGHT = Operation(
    "POST", "/v1/sessions/{id}/adjust-light", models.AdjustLightInput, models.Outcome, body="json"
)
GUST = Operation("POST", "/v1/sessions/{id}/gust", models.GustInput, models.Outcome, body="json")
DROP_LIGHT = Operation(
    "POST", "/v1/sessions/{id}/drop-light", models.DropLightInput, models.Outcome, body="json"
)
PICK_UP_LIGHT = Operation(
    "POST", "/v1/sessions/{id}/pick-up-light", models.PickUpLightInput, models.Outcome, body="json"
)
GIVE_LIGHT = Operation(
    "POST", "/v1/sessions/{id}/give-light", models.GiveLightInput, models.Outcome, body="json"
)
START_TIMER = Operation(
    "POST", "/v1/sessions/{id}/start-timer", models.StartTimerInput, models.Outcome, body="json"
)
EDIT_TIMER = Operation(
    "POST", "/v1/sessions/{id}/edit-timer", models.EditTimerInput, models.Outcome, body="json"
)
CANCEL_TIMER = Operation(
    "POST", "/v1/sessions/{id}/cancel-timer", models.CancelTimerInput, models.Outcome, body="json"
)
MOVE = Operation("POST", "/v1/sessions/{id}/move", models.MoveInput, models.Outcome, body="json")
REST = Operation("POST", "/v1/sessions/{id}/rest", models.RestInput, models.Outcome, body="json")
LOOK_AROUND = Operation(
    "POST", "/v1/sessions/{id}/look-around", models.LookAroundInput, models.Outcome, body="json"
)
LEAVE_DUNGEON = Operation(
    "POST", "/v1/sessions/{id}/leave-dungeon", models.LeaveDungeonInput, models.Outcome, body="json"
)
ENTER_DUNGEON = Operation(
    "POST", "/v1/sessions/{id}/enter-dungeon", models.EnterDungeonInput, models.Outcome, body="json"
)
FORCE_DOOR = Operation(
    "POST", "/v1/sessions/{id}/force-door", models.ForceDoorInput, models.Outcome, body="json"
)
OPEN_DOOR = Operation(
    "POST", "/v1/sessions/{id}/open-door", models.OpenDoorInput, models.Outcome, body="json"
)
SHUT_DOOR = Operation(
    "POST", "/v1/sessions/{id}/shut-door", models.ShutDoorInput, models.Outcome, body="json"
)
DROP_BAR = Operation(
    "POST", "/v1/sessions/{id}/drop-bar", models.DropBarInput, models.Outcome, body="json"
)
LIFT_BAR = Operation(
    "POST", "/v1/sessions/{id}/lift-bar", models.LiftBarInput, models.Outcome, body="json"
)
UNLOCK_DOOR = Operation(
    "POST", "/v1/sessions/{id}/unlock-door", models.UnlockDoorInput, models.Outcome, body="json"
)
PICK_LOCK = Operation(
    "POST", "/v1/sessions/{id}/pick-lock", models.PickLockInput, models.Outcome, body="json"
)
SPIKE_DOOR = Operation(
    "POST", "/v1/sessions/{id}/spike-door", models.SpikeDoorInput, models.Outcome, body="json"
)
REMOVE_SPIKE = Operation(
    "POST", "/v1/sessions/{id}/remove-spike", models.RemoveSpikeInput, models.Outcome, body="json"
)
HOLD_DOOR = Operation(
    "POST", "/v1/sessions/{id}/hold-door", models.HoldDoorInput, models.Outcome, body="json"
)
RELEASE_DOOR = Operation(
    "POST", "/v1/sessions/{id}/release-door", models.ReleaseDoorInput, models.Outcome, body="json"
)
CREATURES_OPEN_DOOR = Operation(
    "POST",
    "/v1/sessions/{id}/creatures-open-door",
    models.CreaturesOpenDoorInput,
    models.Outcome,
    body="json",
)
LISTEN = Operation(
    "POST", "/v1/sessions/{id}/listen", models.ListenInput, models.Outcome, body="json"
)
DETECT_THOUGHTS = Operation(
    "POST",
    "/v1/sessions/{id}/detect-thoughts",
    models.DetectThoughtsInput,
    models.Outcome,
    body="json",
)
SEARCH = Operation(
    "POST", "/v1/sessions/{id}/search", models.SearchInput, models.Outcome, body="json"
)
TAP_WALL = Operation(
    "POST", "/v1/sessions/{id}/tap-wall", models.TapWallInput, models.Outcome, body="json"
)
INVESTIGATE = Operation(
    "POST", "/v1/sessions/{id}/investigate", models.InvestigateInput, models.Outcome, body="json"
)
SEARCH_CONTAINER = Operation(
    "POST",
    "/v1/sessions/{id}/search-container",
    models.SearchContainerInput,
    models.Outcome,
    body="json",
)
FIND_TRAPS = Operation(
    "POST", "/v1/sessions/{id}/find-traps", models.FindTrapsInput, models.Outcome, body="json"
)
DISARM_TRAP = Operation(
    "POST", "/v1/sessions/{id}/disarm-trap", models.DisarmTrapInput, models.Outcome, body="json"
)
OPEN_CHEST = Operation(
    "POST", "/v1/sessions/{id}/open-chest", models.OpenChestInput, models.Outcome, body="json"
)
LOAD_COINS = Operation(
    "POST", "/v1/sessions/{id}/load-coins", models.LoadCoinsInput, models.Outcome, body="json"
)
DROP_COINS = Operation(
    "POST", "/v1/sessions/{id}/drop-coins", models.DropCoinsInput, models.Outcome, body="json"
)
GIVE_COINS = Operation(
    "POST", "/v1/sessions/{id}/give-coins", models.GiveCoinsInput, models.Outcome, body="json"
)
TAKE_ITEM = Operation(
    "POST", "/v1/sessions/{id}/take-item", models.TakeItemInput, models.Outcome, body="json"
)
PRY = Operation("POST", "/v1/sessions/{id}/pry", models.PryInput, models.Outcome, body="json")
WEAR_ITEM = Operation(
    "POST", "/v1/sessions/{id}/wear-item", models.WearItemInput, models.Outcome, body="json"
)
DROP_ITEM = Operation(
    "POST", "/v1/sessions/{id}/drop-item", models.DropItemInput, models.Outcome, body="json"
)
GIVE_ITEM = Operation(
    "POST", "/v1/sessions/{id}/give-item", models.GiveItemInput, models.Outcome, body="json"
)
USE_SUPPLY = Operation(
    "POST", "/v1/sessions/{id}/use-supply", models.UseSupplyInput, models.Outcome, body="json"
)
GIVE_SUPPLIES = Operation(
    "POST", "/v1/sessions/{id}/give-supplies", models.GiveSuppliesInput, models.Outcome, body="json"
)
TAKE_SUPPLIES = Operation(
    "POST", "/v1/sessions/{id}/take-supplies", models.TakeSuppliesInput, models.Outcome, body="json"
)
ACT = Operation("POST", "/v1/sessions/{id}/act", models.ActInput, models.Outcome, body="json")
HIDE = Operation("POST", "/v1/sessions/{id}/hide", models.HideInput, models.Outcome, body="json")
SNEAK = Operation("POST", "/v1/sessions/{id}/sneak", models.SneakInput, models.Outcome, body="json")
AID = Operation("POST", "/v1/sessions/{id}/aid", models.AidInput, models.Outcome, body="json")
DANGER_ROLL = Operation(
    "POST", "/v1/sessions/{id}/danger-roll", models.DangerRollInput, models.Outcome, body="json"
)
SITUATION_ROLL = Operation(
    "POST",
    "/v1/sessions/{id}/situation-roll",
    models.SituationRollInput,
    models.Outcome,
    body="json",
)
SKIP_TURN = Operation(
    "POST", "/v1/sessions/{id}/skip-turn", models.SkipTurnInput, models.Outcome, body="json"
)
END_TURN = Operation(
    "POST", "/v1/sessions/{id}/end-turn", models.EndTurnInput, models.Outcome, body="json"
)
END_ROUND = Operation(
    "POST", "/v1/sessions/{id}/end-round", models.EndRoundInput, models.Outcome, body="json"
)
CHECK_WANDERING = Operation(
    "POST",
    "/v1/sessions/{id}/check-wandering",
    models.CheckWanderingInput,
    models.Outcome,
    body="json",
)
START_ENCOUNTER = Operation(
    "POST",
    "/v1/sessions/{id}/start-encounter",
    models.StartEncounterInput,
    models.Outcome,
    body="json",
)
DISMISS_ENCOUNTER = Operation(
    "POST",
    "/v1/sessions/{id}/dismiss-encounter",
    models.DismissEncounterInput,
    models.Outcome,
    body="json",
)
STAND = Operation("POST", "/v1/sessions/{id}/stand", models.StandInput, models.Outcome, body="json")
END_ENCOUNTER = Operation(
    "POST", "/v1/sessions/{id}/end-encounter", models.EndEncounterInput, models.Outcome, body="json"
)
CHECK_MORALE = Operation(
    "POST", "/v1/sessions/{id}/check-morale", models.CheckMoraleInput, models.Outcome, body="json"
)
CHECK_LOYALTY = Operation(
    "POST", "/v1/sessions/{id}/check-loyalty", models.CheckLoyaltyInput, models.Outcome, body="json"
)
FLEE = Operation("POST", "/v1/sessions/{id}/flee", models.FleeInput, models.Outcome, body="json")
RUN = Operation("POST", "/v1/sessions/{id}/run", models.RunInput, models.Outcome, body="json")
DROP_LURE = Operation(
    "POST", "/v1/sessions/{id}/drop-lure", models.DropLureInput, models.Outcome, body="json"
)
ADD_CHARACTER = Operation(
    "POST", "/v1/sessions/{id}/add-character", models.AddCharacterInput, models.Outcome, body="json"
)
EDIT_CHARACTER = Operation(
    "POST",
    "/v1/sessions/{id}/edit-character",
    models.EditCharacterInput,
    models.Outcome,
    body="json",
)
REMOVE_CHARACTER = Operation(
    "POST",
    "/v1/sessions/{id}/remove-character",
    models.RemoveCharacterInput,
    models.Outcome,
    body="json",
)
CARRY_BODY = Operation(
    "POST", "/v1/sessions/{id}/carry-body", models.CarryBodyInput, models.Outcome, body="json"
)
PUT_DOWN_BODY = Operation(
    "POST", "/v1/sessions/{id}/put-down-body", models.PutDownBodyInput, models.Outcome, body="json"
)
TAKE_FROM_BODY = Operation(
    "POST",
    "/v1/sessions/{id}/take-from-body",
    models.TakeFromBodyInput,
    models.Outcome,
    body="json",
)
EDIT_PARTY = Operation(
    "POST", "/v1/sessions/{id}/edit-party", models.EditPartyInput, models.Outcome, body="json"
)
PLACE_PARTY = Operation(
    "POST", "/v1/sessions/{id}/place-party", models.PlacePartyInput, models.Outcome, body="json"
)
SEND_PARTY = Operation(
    "POST", "/v1/sessions/{id}/send-party", models.SendPartyInput, models.Outcome, body="json"
)
ADD_AREA = Operation(
    "POST", "/v1/sessions/{id}/add-area", models.AddAreaInput, models.Outcome, body="json"
)
EDIT_AREA = Operation(
    "POST", "/v1/sessions/{id}/edit-area", models.EditAreaInput, models.Outcome, body="json"
)
STOCK_AREA = Operation(
    "POST", "/v1/sessions/{id}/stock-area", models.StockAreaInput, models.Outcome, body="json"
)
REMOVE_AREA = Operation(
    "POST", "/v1/sessions/{id}/remove-area", models.RemoveAreaInput, models.Outcome, body="json"
)
SPLIT_AREA = Operation(
    "POST", "/v1/sessions/{id}/split-area", models.SplitAreaInput, models.Outcome, body="json"
)
MERGE_AREAS = Operation(
    "POST", "/v1/sessions/{id}/merge-areas", models.MergeAreasInput, models.Outcome, body="json"
)
ADD_EXIT = Operation(
    "POST", "/v1/sessions/{id}/add-exit", models.AddExitInput, models.Outcome, body="json"
)
EDIT_EXIT = Operation(
    "POST", "/v1/sessions/{id}/edit-exit", models.EditExitInput, models.Outcome, body="json"
)
REMOVE_EXIT = Operation(
    "POST", "/v1/sessions/{id}/remove-exit", models.RemoveExitInput, models.Outcome, body="json"
)
EDIT_LEVEL = Operation(
    "POST", "/v1/sessions/{id}/edit-level", models.EditLevelInput, models.Outcome, body="json"
)
EDIT_DUNGEON = Operation(
    "POST", "/v1/sessions/{id}/edit-dungeon", models.EditDungeonInput, models.Outcome, body="json"
)
EDIT_MAP = Operation(
    "POST", "/v1/sessions/{id}/edit-map", models.EditMapInput, models.Outcome, body="json"
)
RESTOCK = Operation(
    "POST", "/v1/sessions/{id}/restock", models.RestockInput, models.Outcome, body="json"
)
READ_ALOUD = Operation(
    "POST", "/v1/sessions/{id}/read-aloud", models.ReadAloudInput, models.Outcome, body="json"
)
REVEAL = Operation(
    "POST", "/v1/sessions/{id}/reveal", models.RevealInput, models.Outcome, body="json"
)
CONCEAL = Operation(
    "POST", "/v1/sessions/{id}/conceal", models.ConcealInput, models.Outcome, body="json"
)
SHARE_MAP = Operation(
    "POST", "/v1/sessions/{id}/share-map", models.ShareMapInput, models.Outcome, body="json"
)
ROLL = Operation("POST", "/v1/sessions/{id}/roll", models.RollInput, models.Outcome, body="json")
ROLL_TABLE = Operation(
    "POST", "/v1/sessions/{id}/roll-table", models.RollTableInput, models.Outcome, body="json"
)
SET_TABLE = Operation(
    "POST", "/v1/sessions/{id}/set-table", models.SetTableInput, models.Outcome, body="json"
)
REMOVE_TABLE = Operation(
    "POST", "/v1/sessions/{id}/remove-table", models.RemoveTableInput, models.Outcome, body="json"
)
NOTE = Operation("POST", "/v1/sessions/{id}/note", models.NoteInput, models.Outcome, body="json")
CHANGE_HOUSE_RULES = Operation(
    "POST",
    "/v1/sessions/{id}/change-house-rules",
    models.ChangeHouseRulesInput,
    models.Outcome,
    body="json",
)
SET_DANGER = Operation(
    "POST", "/v1/sessions/{id}/set-danger", models.SetDangerInput, models.Outcome, body="json"
)


class Performer(ABC):
    @abstractmethod
    def _perform(self, operation: Operation[Result], arguments: dict[str, Any]) -> Result: ...


class ServiceOperations(Performer):
    def convert_dungeon(
        self, file: Files, *, cell_feet: int | None = OMITTED, as_key: bool = OMITTED
    ) -> models.Conversion:
        """Make one dungeon of a key, maps, pictures and tables. Each is recognised by its content.

        A ruleset is checked and given back whole.

        Args:
            file: A `Path`, an open file, or the contents; or a list of several.
            cell_feet: The side of a map's square. By default as its file says, or else 10, or for a VTT's, 5.
            as_key: Read text as a key, even where it could be a table.
        """
        return self._perform(
            CONVERT_DUNGEON, {"file": file, "cell_feet": cell_feet, "as_key": as_key}
        )

    def create_session(
        self,
        ruleset: str | models.Ruleset | models.RulesetExtension,
        *,
        name: str = OMITTED,
        house_rules: models.HouseRules | None = OMITTED,
        seed: str | None = OMITTED,
        danger: models.Danger | None = OMITTED,
        parties: list[models.PartySpec] = OMITTED,
        characters: list[models.CharacterSpec] = OMITTED,
        dungeon: models.DungeonSpec | None = OMITTED,
    ) -> models.CreatedSession:
        """Start a game.

        Only `ruleset` is required. Keep the tokens: they cannot be shown again.

        Args:
            ruleset: The id of one of ours, or a ruleset of your own: whole, or one that `extends` ours.
            name: By default, 'Delve'.
            house_rules: A partial ruleset, laid over `ruleset`.
            seed: Fixes the dice. Anyone who knows it can predict them.
            danger: How often wandering checks come. By default, the ruleset's.
            parties: The `player` and `spectator` tokens are for the first.
            characters: In marching order.
        """
        return self._perform(
            CREATE_SESSION,
            {
                "ruleset": ruleset,
                "name": name,
                "house_rules": house_rules,
                "seed": seed,
                "danger": danger,
                "parties": parties,
                "characters": characters,
                "dungeon": dungeon,
            },
        )

    def import_session(self, file: models.Export | File) -> models.CreatedSession:
        """Take back an exported game, under a new id and with new tokens.

        Args:
            file: An export; or its `Path`, open file or contents.
        """
        return self._perform(IMPORT_SESSION, {"file": file})

    def list_rulesets(self) -> models.RulesetList:
        """The rulesets that ship with Linkboy."""
        return self._perform(LIST_RULESETS, {})

    def get_ruleset(self, id: str) -> models.Ruleset:
        """One ruleset in full. Any of its keys can be changed by a house rule.

        Args:
            id: The ruleset's id.
        """
        return self._perform(GET_RULESET, {"id": id})


class GameOperations(Performer):
    def run_action(
        self,
        action: Offer,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        **changes: object,
    ) -> models.Outcome:
        """Run one of the offered actions, with these arguments laid over its input.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            **changes: Any other argument of the action's procedure, such as `edge`.
        """
        extras = {
            "if_version": if_version,
            "party_id": party_id,
            "overrule": overrule,
            "rolls": rolls,
            "ask_for_rolls": ask_for_rolls,
        }
        return self._perform(*offered(action, extras | changes))

    def add_files(
        self,
        file: Files,
        *,
        cell_feet: int | None = OMITTED,
        as_key: bool = OMITTED,
        level: int | None = OMITTED,
    ) -> models.FilesAdded:
        """Add a level, a key, a picture or tables to this game from files, as one undo step.

        Referee only. It takes what `convertDungeon` takes, and needs no API key.

        Args:
            file: A `Path`, an open file, or the contents; or a list of several.
            cell_feet: The side of a map's square. By default as its file says, or else 10, or for a VTT's, 5.
            as_key: Read text as a key, even where it could be a table.
            level: The level that they are for. By default, a map or a key becomes a new one.
        """
        return self._perform(
            ADD_FILES, {"file": file, "cell_feet": cell_feet, "as_key": as_key, "level": level}
        )

    def get_picture(self, level: int = OMITTED) -> bytes:
        """A level's picture, as this token may see it.

        The referee gets all of it. Anyone else gets the floors that their party has mapped, and only
        if the picture is `forPlayers`. The example needs a session with a picture on level 1.

        Args:
            level: One of those in the map's `pictures`, which also says where the picture lies. By default, 1.
        """
        return self._perform(GET_PICTURE, {"level": level})

    def add_webhook(
        self,
        *,
        token_id: str,
        url: str,
        event_types: list[str] | None = OMITTED,
        format: models.WebhookFormat | None = OMITTED,
        id: str | None = OMITTED,
    ) -> models.AddedWebhook:
        """Send what a token hears from now on to an address, such as a Discord channel's.

        Referee only. It ends when that token is revoked or replaced. The example needs an address that
        the service's operator allows.

        Args:
            token_id: The `id` of the token whose events it is sent; not its secret.
            url: It must be under a prefix that the service's operator allows. It is never shown again.
            event_types: Such as `light.expired`. By default, every type.
            format: By default `discord` for an address of Discord's, and otherwise `standard`.
            id: A label of your choice. By default, a random one.
        """
        return self._perform(
            ADD_WEBHOOK,
            {
                "token_id": token_id,
                "url": url,
                "event_types": event_types,
                "format": format,
                "id": id,
            },
        )

    def list_webhooks(self) -> models.WebhookList:
        """The session's webhooks and how each stands, without their secrets and addresses.

        Referee only.
        """
        return self._perform(LIST_WEBHOOKS, {})

    def resume_webhook(
        self, webhook_id: str, *, skip_backlog: bool = OMITTED
    ) -> models.WebhookInfo:
        """Try a webhook that is stopped or retrying again now, from where it left off.

        Referee only. A wait that its receiver asked for is still kept. Before the example, run
        `addWebhook`.

        Args:
            skip_backlog: Leave out all that it has not yet been sent, and go on from now.
        """
        return self._perform(
            RESUME_WEBHOOK, {"webhook_id": webhook_id, "skip_backlog": skip_backlog}
        )

    def remove_webhook(self, webhook_id: str) -> models.WebhookList:
        """End a webhook, with all that it has not yet been sent.

        Referee only. Gives the webhooks that are left. Before the example, run `addWebhook`.
        """
        return self._perform(REMOVE_WEBHOOK, {"webhook_id": webhook_id})

    def get_session(self) -> models.SessionView:
        """The session, as this token may see it."""
        return self._perform(GET_SESSION, {})

    def delete_session(self) -> models.Deleted:
        """Delete the game, its log and its tokens for good.

        Referee only.
        """
        return self._perform(DELETE_SESSION, {})

    def get_map(self) -> models.MapView:
        """The areas and exits that this token may see."""
        return self._perform(GET_MAP, {})

    def get_map_svg(self) -> str:
        """The map drawn as SVG, as this token may see it."""
        return self._perform(GET_MAP_SVG, {})

    def get_actions(self) -> models.ActionsView:
        """What this token can do now, with the cost and the odds of each."""
        return self._perform(GET_ACTIONS, {})

    def get_rules(self) -> models.Ruleset:
        """The session's ruleset, with its house rules laid over it.

        Referee only.
        """
        return self._perform(GET_RULES, {})

    def get_dungeon(self) -> models.DungeonSpec:
        """The dungeon as it stands, with its pictures, in the form that a new session takes.

        Referee only.
        """
        return self._perform(GET_DUNGEON, {})

    def get_tables(self) -> models.TableList:
        """The session's random tables.

        Referee only.
        """
        return self._perform(GET_TABLES, {})

    def export_session(self) -> models.Export:
        """The whole game with its log, to keep or to import elsewhere.

        Referee only. It holds every secret of the game, and no token.
        """
        return self._perform(EXPORT_SESSION, {})

    def get_log(self, *, after: int = OMITTED, limit: int = OMITTED) -> models.LogPage:
        """What has happened, as far as this token may know.

        Args:
            after: Leave out the entries up to this version.
            limit: The most entries on one page. By default, 1000.
        """
        return self._perform(GET_LOG, {"after": after, "limit": limit})

    def get_recap(self, *, after: int = OMITTED, for_players: bool = OMITTED) -> str:
        """The log as Markdown, without what has been undone.

        Args:
            after: Leave out the entries up to this version.
            for_players: Gives the referee the players' version, which is safe to share.
        """
        return self._perform(GET_RECAP, {"after": after, "for_players": for_players})

    def trim_log(self, up_to: int) -> models.TrimmedLog:
        """Make room in the log, by removing its older part for good. Export the game first to keep it.

        Referee only. The game, its tokens and undo go on as they were.

        Args:
            up_to: The last version to remove: at most the last that your export has.
        """
        return self._perform(TRIM_LOG, {"up_to": up_to})

    def invite(
        self,
        *,
        role: models.Role = OMITTED,
        party_id: str | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        name: str | None = OMITTED,
    ) -> models.IssuedToken:
        """Make a token for a party, for named characters, for a spectator or for another referee.

        Referee only.

        Args:
            role: By default, 'player'.
            party_id: The party that it acts for or watches.
            character_ids: The characters that it acts for, and follows if they change party. Without them, a player acts for the whole party.
            name: A label for the list of tokens, such as the player's name.
        """
        return self._perform(
            INVITE,
            {"role": role, "party_id": party_id, "character_ids": character_ids, "name": name},
        )

    def list_tokens(self) -> models.TokenList:
        """The session's tokens, without their secrets.

        Referee only.
        """
        return self._perform(LIST_TOKENS, {})

    def replace_token(self, token_id: str) -> models.IssuedToken:
        """Give a token a new secret. The old one, and its streams, end at once.

        Referee only. If it is the caller's own, the old secret works until the new one is first used.

        Args:
            token_id: The token's `id` in the list of tokens; not its secret.
        """
        return self._perform(REPLACE_TOKEN, {"token_id": token_id})

    def revoke_token(self, token_id: str) -> models.TokenList:
        """Stop a token from working, and end its streams.

        Referee only. Gives the tokens that are left.

        Args:
            token_id: The token's `id` in the list of tokens; not its secret.
        """
        return self._perform(REVOKE_TOKEN, {"token_id": token_id})

    def pass_time(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        rounds: int | None = OMITTED,
        days: float | None = OMITTED,
        resting: bool = OMITTED,
        undisturbed: bool | None = OMITTED,
    ) -> models.Outcome:
        """Let time pass, or cut to the chase.

        Lights and timers run down by that much. A wandering encounter stops it early; rest never does.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            rounds: The same, in rounds.
            days: The same, in days.
            resting: It counts as rest, for everyone.
            undisturbed: Those in the dungeon get no wandering checks, and rest. By default, true for a day or more while the whole party is outside, so that another party does not stop its week in town.
        """
        return self._perform(
            PASS_TIME,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "seconds": seconds,
                "turns": turns,
                "rounds": rounds,
                "days": days,
                "resting": resting,
                "undisturbed": undisturbed,
            },
        )

    def pause(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        backdate_seconds: float | None = OMITTED,
    ) -> models.Outcome:
        """Stop the real-time clock.

        Backdating gives back the light that burnt meanwhile, after an idle pause too.

        Referee only.

        The example needs a session with the ruleset `lumina`.

        Before the example, run `resume`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            backdate_seconds: Also wind the clock back by this much, but no further than the last command.
        """
        return self._perform(
            PAUSE,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "backdate_seconds": backdate_seconds,
            },
        )

    def resume(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Start the real-time clock. A real-time session begins paused.

        Referee only.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            RESUME,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def undo(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Take back the last command, and all that has fallen due since.

        The log marks its entries as undone, and withdraws a note from the players. The dice are not
        rewound, and a real-time clock is left paused.

        Referee only.

        Before the example, run `passTime`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            UNDO,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def redo(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Put back what was last undone. Any other command gives up the chance.

        Referee only.

        Before the example, run `passTime` and `undo`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            REDO,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def kindle_light(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        kind: str = OMITTED,
        light_id: str | None = OMITTED,
        seconds: float | None = OMITTED,
        endless: bool = OMITTED,
        radius_feet: int | None = OMITTED,
        dim_feet: int | None = OMITTED,
    ) -> models.Outcome:
        """Light a torch or another light, from the character's supplies.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            kind: One of the ruleset's or, from the referee, any name with `seconds` or `endless`. By default, 'torch'.
            light_id: Names the new light. The id of a doused one lights that again.
            seconds: How long it burns. A player can only make it shorter than its kind. From the referee, it also keeps the light off a shared timer.
            radius_feet: Of bright light. With 0 it gives only dim light.
            dim_feet: Of dim light, beyond that.
        """
        return self._perform(
            KINDLE_LIGHT,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "kind": kind,
                "light_id": light_id,
                "seconds": seconds,
                "endless": endless,
                "radius_feet": radius_feet,
                "dim_feet": dim_feet,
            },
        )

    def relight_light(
        self,
        light_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Light a doused light again, with the fuel that it kept.

        Before the example, run `kindleLight` and `douseLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Whose light the referee means, where two parties use its id.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            RELIGHT_LIGHT,
            {
                "light_id": light_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def douse_light(
        self,
        light_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Put a light out, and keep its fuel.

        Before the example, run `kindleLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Whose light the referee means, where two parties use its id.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            DOUSE_LIGHT,
            {
                "light_id": light_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def refuel_light(
        self,
        light_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Fill a lantern from its holder's supplies. A spent one must then be relit.

        Before the example, run `kindleLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Whose light the referee means, where two parties use its id.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            REFUEL_LIGHT,
            {
                "light_id": light_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def adjust_light(
        self,
        *,
        light_id: str,
        remaining_seconds: float,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Set the time that a light has left. A spent light that is given some can be relit.

        Referee only.

        Before the example, run `kindleLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Whose light the referee means, where two parties use its id.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            ADJUST_LIGHT,
            {
                "light_id": light_id,
                "remaining_seconds": remaining_seconds,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def gust(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        area_id: str | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Blow out every party's torches in one place. They keep their fuel, and lanterns burn on.

        Referee only.

        Before the example, run `kindleLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: It blows where these are.
        """
        return self._perform(
            GUST,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "area_id": area_id,
                "character_ids": character_ids,
            },
        )

    def drop_light(
        self,
        light_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Leave a light on the floor, where it goes on burning.

        Before the example, run `kindleLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Whose light the referee means, where two parties use its id.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            DROP_LIGHT,
            {
                "light_id": light_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def pick_up_light(
        self,
        *,
        light_id: str,
        character_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Take a light from the floor, or from one who is down or dead.

        Before the example, run `kindleLight` and `dropLight`.

        Args:
            character_id: Who is to hold it.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Whose light the referee means, where two parties use its id.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            PICK_UP_LIGHT,
            {
                "light_id": light_id,
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def give_light(
        self,
        *,
        light_id: str,
        character_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Hand a light to another character.

        Before the example, run `kindleLight`.

        Args:
            character_id: Who is to hold it.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Whose light the referee means, where two parties use its id.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            GIVE_LIGHT,
            {
                "light_id": light_id,
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def start_timer(
        self,
        name: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        rounds: int | None = OMITTED,
        days: float | None = OMITTED,
        timer_id: str | None = OMITTED,
        kind: models.TimerKind = OMITTED,
        character_id: str | None = OMITTED,
        secret: bool = OMITTED,
        repeats: bool = OMITTED,
        light_feet: int | None = OMITTED,
        infravision: bool = OMITTED,
    ) -> models.Outcome:
        """Time a spell, a condition or a reminder on the game's clock.

        In an encounter or in turn order, one that is set in `rounds` counts them, and not real time.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            rounds: The same, in rounds.
            days: The same, in days.
            timer_id: By default, made from the name. A secret timer's begins with `secret-`.
            kind: By default, 'spell'.
            character_id: Who it is on.
            light_feet: It sheds light this far, carried by the character, until it ends.
            infravision: It lets the character see in the dark. By default it then lasts as the ruleset's spell.
        """
        return self._perform(
            START_TIMER,
            {
                "name": name,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "seconds": seconds,
                "turns": turns,
                "rounds": rounds,
                "days": days,
                "timer_id": timer_id,
                "kind": kind,
                "character_id": character_id,
                "secret": secret,
                "repeats": repeats,
                "light_feet": light_feet,
                "infravision": infravision,
            },
        )

    def edit_timer(
        self,
        timer_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        rounds: int | None = OMITTED,
        days: float | None = OMITTED,
        name: str | None = OMITTED,
        kind: models.TimerKind | None = OMITTED,
        secret: bool | None = OMITTED,
        repeats: bool | None = OMITTED,
        remaining_seconds: float | None = OMITTED,
        duration_seconds: float | None = OMITTED,
        endless: bool = OMITTED,
    ) -> models.Outcome:
        """Change a timer while it runs.

        Referee only.

        Before the example, run `startTimer`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            rounds: The same, in rounds.
            days: The same, in days.
            duration_seconds: Its whole length, and so its period if it repeats. The time left stays as it is.
        """
        return self._perform(
            EDIT_TIMER,
            {
                "timer_id": timer_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "seconds": seconds,
                "turns": turns,
                "rounds": rounds,
                "days": days,
                "name": name,
                "kind": kind,
                "secret": secret,
                "repeats": repeats,
                "remaining_seconds": remaining_seconds,
                "duration_seconds": duration_seconds,
                "endless": endless,
            },
        )

    def cancel_timer(
        self,
        timer_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """End a timer early, and any light that it carries.

        Referee only.

        Before the example, run `startTimer`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            CANCEL_TIMER,
            {
                "timer_id": timer_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def move(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        exit_id: str | None = OMITTED,
        area_id: str | None = OMITTED,
        feet: int | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        trap: models.TrapSpec | None = OMITTED,
        secret_door: bool = OMITTED,
    ) -> models.Outcome:
        """Go through an exit, to an area, or a number of feet, at the slowest mover's pace.

        A door that is not stuck or fastened is opened on the way. They go to an area by the way that
        the party knows, and stop where something happens. Where it knows none, the referee's command
        takes the exit that joins the two areas, or makes one.

        Before the example, run `forceDoor`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            area_id: An area that the party knows a way to. The referee may name any, by its id or its label.
            feet: A distance that the map does not show. With `areaId`, the length of a new way.
            character_ids: By default, everyone whom the token plays. In turn order, any others are companions.
            trap: Referee only: they pass this trap's trigger.
            secret_door: Referee only: they pass a secret door, which an elf may sense.
        """
        return self._perform(
            MOVE,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "exit_id": exit_id,
                "area_id": area_id,
                "feet": feet,
                "character_ids": character_ids,
                "trap": trap,
                "secret_door": secret_door,
            },
        )

    def rest(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        turns: float | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Stay motionless. Any full Turn of rest starts the count again; lights burn on.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            turns: By default, what is owed. Otherwise one Turn or, where no count is kept, `rest.turns`.
        """
        return self._perform(
            REST,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "turns": turns,
                "character_ids": character_ids,
            },
        )

    def look_around(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Describe the area again, and map it if it was run through.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            LOOK_AROUND,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
            },
        )

    def leave_dungeon(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Go out to town, where no wandering check, darkness, fatigue or hunger reaches.

        It takes no time, and their lights are put out to save them. On a map, players leave from the
        start or from where their party has come in. The referee can take them out from anywhere.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: By default, all of the party whom the token plays, and who can.
        """
        return self._perform(
            LEAVE_DUNGEON,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
            },
        )

    def enter_dungeon(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
        area_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Come back into the dungeon, and see the place as it now is.

        Time outside has counted as rest, and a Turn of it has fed them. The lights that were put out on
        leaving are lit again. Where the referee brings a party in, its players can leave and enter from
        then on.

        Before the example, run `leaveDungeon`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: By default, all of the party whom the token plays, and who can.
            area_id: By default, the start. Players can name only an area where their party has come in.
        """
        return self._perform(
            ENTER_DUNGEON,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
                "area_id": area_id,
            },
        )

    def force_door(
        self,
        character_ids: list[str],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        dc: int | None = OMITTED,
    ) -> models.Outcome:
        """Put shoulders to a stuck door. Each character rolls, and one success opens it.

        The first try takes no time. A failure alerts whatever is beyond.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            dc: Referee only: the door's own target, which it keeps. For one that is not on the map, say.
        """
        return self._perform(
            FORCE_DOOR,
            {
                "character_ids": character_ids,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
                "dc": dc,
            },
        )

    def open_door(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
    ) -> models.Outcome:
        """Open a door that is neither stuck nor fastened, without going through.

        Before the example, run `unlockDoor`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
        """
        return self._perform(
            OPEN_DOOR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
            },
        )

    def shut_door(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
    ) -> models.Outcome:
        """Shut an open door. One that sticks is stuck again.

        Before the example, run `forceDoor`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
        """
        return self._perform(
            SHUT_DOOR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
            },
        )

    def drop_bar(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
    ) -> models.Outcome:
        """Bar a shut door, from the side that has the bar. Off the map, any door is taken to have one.

        The referee can overrule, for a bar that is made on the spot.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
        """
        return self._perform(
            DROP_BAR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
            },
        )

    def lift_bar(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
    ) -> models.Outcome:
        """Lift a door's bar, from the side that it is on. From the other it holds.

        Before the example, run `dropBar`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
        """
        return self._perform(
            LIFT_BAR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
            },
        )

    def unlock_door(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        treasure_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Try the character's keys in the lock of a door or a chest.

        The referee's word needs no key, and lifts a bar too.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            treasure_id: A locked chest, in place of a door.
        """
        return self._perform(
            UNLOCK_DOOR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
                "treasure_id": treasure_id,
            },
        )

    def pick_lock(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        treasure_id: str | None = OMITTED,
        edge: models.Edge | None = OMITTED,
        dc: int | None = OMITTED,
    ) -> models.Outcome:
        """Pick the lock of a door or a chest. A trap on a chest springs on the picker.

        Where the ruleset has no roll for it, the referee answers with `unlockDoor`.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            treasure_id: A locked chest, in place of a door.
            edge: Referee only: roll twice, and keep the better or the worse.
            dc: Referee only: the lock's target, in place of any that the map gives it.
        """
        return self._perform(
            PICK_LOCK,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
                "treasure_id": treasure_id,
                "edge": edge,
                "dc": dc,
            },
        )

    def spike_door(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        position: models.Position | None = OMITTED,
    ) -> models.Outcome:
        """Wedge a door open or shut. Whether the spike slips is rolled secretly, when it is tried.

        Before the example, run `forceDoor`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            position: By default, as the door stands; a door that the game has not met is taken to be open.
        """
        return self._perform(
            SPIKE_DOOR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
                "position": position,
            },
        )

    def remove_spike(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
    ) -> models.Outcome:
        """Pull a spike out of a door, and keep it.

        Before the example, run `forceDoor` and `spikeDoor`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
        """
        return self._perform(
            REMOVE_SPIKE,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
            },
        )

    def hold_door(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        position: models.Position | None = OMITTED,
    ) -> models.Outcome:
        """Hold a door open, or shut against creatures, until the character lets go or moves.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            position: By default, as the door stands; a door that the game has not met is taken to be open.
        """
        return self._perform(
            HOLD_DOOR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
                "position": position,
            },
        )

    def release_door(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
    ) -> models.Outcome:
        """Let go of a door.

        Before the example, run `holdDoor`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
        """
        return self._perform(
            RELEASE_DOOR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
            },
        )

    def creatures_open_door(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
    ) -> models.Outcome:
        """Creatures come to a door. It opens for them, however stuck, unless held or spiked shut.

        A bar keeps them out too, where characters stand on its side.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            door: Any label for a door that is not on the map. With neither, the door at hand.
        """
        return self._perform(
            CREATURES_OPEN_DOOR,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "exit_id": exit_id,
                "door": door,
            },
        )

    def listen(
        self,
        character_ids: list[str],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        beyond: list[models.CreatureSpec] | None = OMITTED,
        dc: int | None = OMITTED,
    ) -> models.Outcome:
        """Listen at a door. The rolls are secret, and the undead make no sound.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            beyond: Referee only: what is there, instead of what the map says. Empty for nothing.
            dc: Referee only: the target, in place of the ruleset's.
        """
        return self._perform(
            LISTEN,
            {
                "character_ids": character_ids,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
                "beyond": beyond,
                "dc": dc,
            },
        )

    def detect_thoughts(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        beyond: list[models.CreatureSpec] | None = OMITTED,
    ) -> models.Outcome:
        """Sense minds beyond a door. The undead and the mindless have none.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            beyond: Referee only: what is there, instead of what the map says. Empty for nothing.
        """
        return self._perform(
            DETECT_THOUGHTS,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
                "beyond": beyond,
            },
        )

    def search(
        self,
        *,
        character_ids: list[str],
        feet: int,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        hidden: bool | None = OMITTED,
        dc: int | None = OMITTED,
        direction: models.Direction | None = OMITTED,
    ) -> models.Outcome:
        """Search a wall for secret doors. Each searcher rolls once, secretly.

        Args:
            feet: The length of wall, in all. Each searcher takes sections of their own.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            hidden: Referee only: whether something that the map does not show is hidden there.
            dc: Referee only: the target for whatever has no `dc` of its own.
            direction: Which wall. By default, any.
        """
        return self._perform(
            SEARCH,
            {
                "character_ids": character_ids,
                "feet": feet,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "hidden": hidden,
                "dc": dc,
                "direction": direction,
            },
        )

    def tap_wall(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        hidden: bool | None = OMITTED,
        dc: int | None = OMITTED,
        direction: models.Direction | None = OMITTED,
    ) -> models.Outcome:
        """Tap on a wall for a hidden door: one character's search of one section.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            hidden: Referee only: whether something that the map does not show is hidden there.
            dc: Referee only: the target for whatever has no `dc` of its own.
        """
        return self._perform(
            TAP_WALL,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "hidden": hidden,
                "dc": dc,
                "direction": direction,
            },
        )

    def investigate(
        self,
        character_ids: list[str],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        hidden: bool | None = OMITTED,
        dc: int | None = OMITTED,
    ) -> models.Outcome:
        """Go over an area for hidden treasure.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            hidden: Referee only: whether something that the map does not show is hidden there.
            dc: Referee only: the target for whatever has no `dc` of its own.
        """
        return self._perform(
            INVESTIGATE,
            {
                "character_ids": character_ids,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "hidden": hidden,
                "dc": dc,
            },
        )

    def search_container(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        hidden: bool | None = OMITTED,
        dc: int | None = OMITTED,
        treasure_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Search a trunk or the like for a secret compartment.

        Before the example, run `kindleLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            hidden: Referee only: whether something that the map does not show is hidden there.
            dc: Referee only: the target for whatever has no `dc` of its own.
            treasure_id: Leave it out for a container that is not on the map.
        """
        return self._perform(
            SEARCH_CONTAINER,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "hidden": hidden,
                "dc": dc,
                "treasure_id": treasure_id,
            },
        )

    def find_traps(
        self,
        character_ids: list[str],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        edge: models.Edge | None = OMITTED,
        exit_id: str | None = OMITTED,
        treasure_id: str | None = OMITTED,
        container: bool = OMITTED,
        trap: models.TrapSpec | None = OMITTED,
    ) -> models.Outcome:
        """Search an area, an exit or a treasure for traps. Each searcher rolls once, secretly.

        An area's traps are met on entering it, so search the exit that leads there first.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            edge: Referee only: roll twice, and keep the better or the worse.
            exit_id: That way, and the threshold of the area beyond it. By default, where they stand.
            container: A chest or the like that is not on the map.
            trap: Referee only: a trap that is there, and that the map does not show.
        """
        return self._perform(
            FIND_TRAPS,
            {
                "character_ids": character_ids,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "edge": edge,
                "exit_id": exit_id,
                "treasure_id": treasure_id,
                "container": container,
                "trap": trap,
            },
        )

    def disarm_trap(
        self,
        *,
        character_id: str,
        trap_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        edge: models.Edge | None = OMITTED,
    ) -> models.Outcome:
        """Try to disarm a trap that the party knows of. A failure does not spring it.

        Before the example, run `findTraps`.

        Args:
            trap_id: As `trap.found` and the party's map give it. The referee may also give the trap's own.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            edge: Referee only: roll twice, and keep the better or the worse.
        """
        return self._perform(
            DISARM_TRAP,
            {
                "character_id": character_id,
                "trap_id": trap_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "edge": edge,
            },
        )

    def open_chest(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        edge: models.Edge | None = OMITTED,
        treasure_id: str | None = OMITTED,
        force: bool = OMITTED,
        trap: models.TrapSpec | None = OMITTED,
    ) -> models.Outcome:
        """Open a container, or force a locked one.

        Any trap springs on the opener, who saves against a poison needle.

        Before the example, run `kindleLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            edge: Referee only: roll twice, and keep the better or the worse.
            treasure_id: Leave it out for a chest that is not on the map.
            force: Break its lock, with the roll that forces a door.
            trap: Referee only: its trap. A poison needle is one with `poison`.
        """
        return self._perform(
            OPEN_CHEST,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "edge": edge,
                "treasure_id": treasure_id,
                "force": force,
                "trap": trap,
            },
        )

    def load_coins(
        self,
        *,
        character_ids: list[str],
        coins: int,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        treasure_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Bag coins and share them evenly. More hands are no quicker, and the load slows Movement.

        Before the example, run `kindleLight` and `openChest`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            treasure_id: By default, any that lie open here.
        """
        return self._perform(
            LOAD_COINS,
            {
                "character_ids": character_ids,
                "coins": coins,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "treasure_id": treasure_id,
            },
        )

    def drop_coins(
        self,
        character_ids: list[str],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        coins: int | None = OMITTED,
    ) -> models.Outcome:
        """Put coins down, to move faster. On a map they stay where they fall.

        Outside the dungeon they are banked or spent, and so leave the game.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            coins: In all, taken evenly. By default, all that they carry.
        """
        return self._perform(
            DROP_COINS,
            {
                "character_ids": character_ids,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "coins": coins,
            },
        )

    def give_coins(
        self,
        *,
        character_id: str,
        to_id: str,
        coins: int,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Hand coins to another character, to even out a load or to share the loot.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            GIVE_COINS,
            {
                "character_id": character_id,
                "to_id": to_id,
                "coins": coins,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def take_item(
        self,
        *,
        character_id: str,
        item_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
    ) -> models.Outcome:
        """Take an item from treasure that lies open.

        Before the example, run `kindleLight` and `openChest`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
        """
        return self._perform(
            TAKE_ITEM,
            {
                "character_id": character_id,
                "item_id": item_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
            },
        )

    def pry(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        item_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Pry something loose, such as a gem from a statue, with a Danger Roll.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            item_id: Taken, on a success. Leave it out for something that is not on the map.
        """
        return self._perform(
            PRY,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "item_id": item_id,
            },
        )

    def wear_item(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        item_id: str | None = OMITTED,
        name: str | None = OMITTED,
        magic: str | None = OMITTED,
    ) -> models.Outcome:
        """Put an item on, which is the only way to learn whether it is magical.

        Before the example, run `kindleLight`, `openChest` and `takeItem`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            item_id: One that the character carries.
            name: Or the name of one that the game does not track.
            magic: Referee only: what that one does. Empty if it is mundane.
        """
        return self._perform(
            WEAR_ITEM,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "item_id": item_id,
                "name": name,
                "magic": magic,
            },
        )

    def drop_item(
        self,
        *,
        character_id: str,
        item_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Put an item down. On a map it stays where it falls. Outside, it is sold or stored.

        With no map, only the log keeps it, and the referee gives it back with `editCharacter`.

        Before the example, run `kindleLight`, `openChest` and `takeItem`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            DROP_ITEM,
            {
                "character_id": character_id,
                "item_id": item_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def give_item(
        self,
        *,
        character_id: str,
        to_id: str,
        item_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Hand an item to another character. One that was worn is taken off.

        Before the example, run `kindleLight`, `openChest` and `takeItem`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            GIVE_ITEM,
            {
                "character_id": character_id,
                "to_id": to_id,
                "item_id": item_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def use_supply(
        self,
        *,
        character_id: str,
        name: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        count: int = OMITTED,
    ) -> models.Outcome:
        """Use up a ration, a flask or any other supply. Food is eaten, and lasts a day.

        Args:
            name: In any letter case, singular or plural. `food` and `ration` mean any kind of food.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            count: By default, 1.
        """
        return self._perform(
            USE_SUPPLY,
            {
                "character_id": character_id,
                "name": name,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "count": count,
            },
        )

    def give_supplies(
        self,
        *,
        character_id: str,
        name: str,
        to_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        count: int = OMITTED,
    ) -> models.Outcome:
        """Hand torches, spikes or any other supply to another character.

        Args:
            name: In any letter case, singular or plural. `food` and `ration` mean any kind of food.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            count: By default, 1.
        """
        return self._perform(
            GIVE_SUPPLIES,
            {
                "character_id": character_id,
                "name": name,
                "to_id": to_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "count": count,
            },
        )

    def take_supplies(
        self,
        *,
        character_id: str,
        name: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        count: int | None = OMITTED,
        treasure_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Take supplies from treasure that lies open.

        Before the example, run `kindleLight` and `openChest`.

        Args:
            name: In any letter case, singular or plural.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            count: By default, all that there is.
            treasure_id: By default, the first that lies open here and has enough.
        """
        return self._perform(
            TAKE_SUPPLIES,
            {
                "character_id": character_id,
                "name": name,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "count": count,
                "treasure_id": treasure_id,
            },
        )

    def act(
        self,
        *,
        character_ids: list[str],
        name: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        dc: int | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        ability: str | None = OMITTED,
        by_sight: bool = OMITTED,
    ) -> models.Outcome:
        """Do anything that the player names. It takes as long as the referee says.

        Args:
            name: What they do, such as `read the mural`.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            dc: Referee only: the target, in place of the ruleset's.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            ability: It is risky: each makes a Danger Roll with this ability or skill.
            by_sight: It depends on sight, and so is hard in poor light.
        """
        return self._perform(
            ACT,
            {
                "character_ids": character_ids,
                "name": name,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "dc": dc,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "ability": ability,
                "by_sight": by_sight,
            },
        )

    def hide(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        dc: int | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
    ) -> models.Outcome:
        """Hide, with a Danger Roll. It lasts until the character moves or is in bright light.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            dc: Referee only: the target, in place of the ruleset's.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
        """
        return self._perform(
            HIDE,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "dc": dc,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
            },
        )

    def sneak(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        dc: int | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
    ) -> models.Outcome:
        """Sneak up on something, with a Danger Roll. Not in bright light.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            dc: Referee only: the target, in place of the ruleset's.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
        """
        return self._perform(
            SNEAK,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "dc": dc,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
            },
        )

    def aid(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        aiding_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Hold a light for another character, who is in bright light while they are together.

        The example needs a session with the ruleset `lumina`.

        Before the example, run `kindleLight`.

        Args:
            character_id: Who holds the light.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            aiding_id: Leave it out to stop.
        """
        return self._perform(
            AID,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "aiding_id": aiding_id,
            },
        )

    def danger_roll(
        self,
        *,
        character_id: str,
        ability: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        by_sight: bool = OMITTED,
        hard: bool = OMITTED,
        dc: int | None = OMITTED,
        situation: str | None = OMITTED,
        difficulty: int = OMITTED,
        secret: bool = OMITTED,
    ) -> models.Outcome:
        """Make a Danger Roll: a save, or a check of an ability or a skill. It spends no action.

        The example needs a session with the ruleset `lumina`.

        Args:
            ability: An ability, a skill or a save, in any spelling.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            by_sight: It depends on sight, and so is hard in poor light.
            hard: Referee only: roll the ruleset's `hardDice`.
            dc: Referee only: the target, in place of the ruleset's.
            situation: Referee only: one of the ruleset's `situations`, as the `dc`.
            difficulty: Referee only: how much harder it is.
        """
        return self._perform(
            DANGER_ROLL,
            {
                "character_id": character_id,
                "ability": ability,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "by_sight": by_sight,
                "hard": hard,
                "dc": dc,
                "situation": situation,
                "difficulty": difficulty,
                "secret": secret,
            },
        )

    def situation_roll(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        situation: str | None = OMITTED,
        difficulty: int = OMITTED,
        character_id: str | None = OMITTED,
        secret: bool = OMITTED,
    ) -> models.Outcome:
        """Call for a situation roll, at any difficulty.

        Referee only.

        The example needs a session with the ruleset `talysman`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            situation: One of the ruleset's `situations`. By default, the target of its `situationRoll`.
        """
        return self._perform(
            SITUATION_ROLL,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "situation": situation,
                "difficulty": difficulty,
                "character_id": character_id,
                "secret": secret,
            },
        )

    def skip_turn(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Skip an unsure player, who comes back after all the others. A second skip loses the turn.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            SKIP_TURN,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def end_turn(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Pass the turn on. After the last player's, the round ends.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            END_TURN,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def end_round(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """End a round of an encounter. Fights that go on at the same time share its seconds.

        In turn order it is the whole party's round, in an encounter or not. Those in the dark then roll
        against it, and a check may fall due.

        Referee only.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: Any of those concerned, where the party is split.
        """
        return self._perform(
            END_ROUND,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
            },
        )

    def check_wandering(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Make an extra wandering check, as for a loud disturbance.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            character_ids: Any of those concerned, where the party is split.
        """
        return self._perform(
            CHECK_WANDERING,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "character_ids": character_ids,
            },
        )

    def start_encounter(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        creatures: list[models.CreatureSpec] | None = OMITTED,
        through_door: bool | None = OMITTED,
        alerted: bool | None = OMITTED,
        warned: bool | None = OMITTED,
        long_straight: bool | None = OMITTED,
        max_feet: int | None = OMITTED,
    ) -> models.Outcome:
        """Begin an encounter: roll surprise, distance and whatever else the ruleset asks.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            character_ids: Any of those concerned, where the party is split.
            creatures: By default the pending ones, this area's, those beyond an open door, or from the table.
            through_door: By default, true for an area's creatures when the party has just come by a door.
            alerted: The creatures know the party is coming. By default, if forcing the door failed at first.
            warned: The party has heard, sensed or smelled them. By default, as the door remembers.
            long_straight: In a long straight tunnel. By default, as the area says.
            max_feet: The most that obstacles allow the distance to be.
        """
        return self._perform(
            START_ENCOUNTER,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "exit_id": exit_id,
                "door": door,
                "character_ids": character_ids,
                "creatures": creatures,
                "through_door": through_door,
                "alerted": alerted,
                "warned": warned,
                "long_straight": long_straight,
                "max_feet": max_feet,
            },
        )

    def dismiss_encounter(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Wave away a pending encounter. The party is not told, and can go on.

        Referee only.

        Before the example, run `checkWandering`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: Any of those concerned, where the party is split.
        """
        return self._perform(
            DISMISS_ENCOUNTER,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
            },
        )

    def stand(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
        force: models.Force = OMITTED,
        parley: bool = OMITTED,
        modifier: int = OMITTED,
    ) -> models.Outcome:
        """The party stands its ground, and the creatures attack or roll their reaction.

        Where reactions are not rolled on meeting, only smart creatures that face a superior force
        roll, unless their personality or the party's conduct says otherwise.

        Referee only.

        The example needs a session with the ruleset `talysman`.

        Before the example, run `startEncounter`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: Any of those concerned, where the party is split.
            force: How the party looks to the creatures. By default, 'equal'.
            parley: The party's conduct earns a reaction roll, whatever else.
            modifier: To the reaction roll.
        """
        return self._perform(
            STAND,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
                "force": force,
                "parley": parley,
                "modifier": modifier,
            },
        )

    def end_encounter(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
        turns: float | None = OMITTED,
        defeated: bool = OMITTED,
        left: list[models.CreaturesLeftSpec] | None = OMITTED,
        stay: bool = OMITTED,
    ) -> models.Outcome:
        """End an encounter, and say what is left of the creatures.

        Those in it get no wandering check for the time that it took.

        Referee only.

        Before the example, run `startEncounter`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: Any of those concerned, where the party is split.
            turns: How long it took in all, with the rounds that were fought. By default, only those.
            defeated: None is left. An area's own creatures are taken out of it.
            left: Only these are left, and their area keeps no others of those that were met.
            stay: Those that are left stay in the area where it ends, as its own.
        """
        return self._perform(
            END_ENCOUNTER,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
                "turns": turns,
                "defeated": defeated,
                "left": left,
                "stay": stay,
            },
        )

    def check_morale(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        modifier: int = OMITTED,
        character_ids: list[str] | None = OMITTED,
        name: str | None = OMITTED,
        morale: int | None = OMITTED,
    ) -> models.Outcome:
        """Roll secretly for whether creatures of one kind fight on.

        Referee only.

        Before the example, run `startEncounter`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            modifier: Added to the score, so that more is steadier.
            character_ids: Any of those concerned, where the party is split.
            name: Which creatures, where there are several kinds.
            morale: Their score, for this roll. By default their own, or else the ruleset's.
        """
        return self._perform(
            CHECK_MORALE,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "modifier": modifier,
                "character_ids": character_ids,
                "name": name,
                "morale": morale,
            },
        )

    def check_loyalty(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        modifier: int = OMITTED,
    ) -> models.Outcome:
        """Roll secretly for whether a hireling stays true, in great peril or after an adventure.

        Referee only.

        Before the example, run `addCharacter`.

        Args:
            character_id: A hireling, or anyone who has a `loyalty`.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            modifier: Added to the score, so that more is steadier.
        """
        return self._perform(
            CHECK_LOYALTY,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "modifier": modifier,
            },
        )

    def flee(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Turn and run; the creatures follow. The referee can overrule `cannotEvade` for a trick.

        Before the example, run `startEncounter`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: Any of those concerned, where the party is split.
        """
        return self._perform(
            FLEE,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
            },
        )

    def run(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        exit_id: str | None = OMITTED,
        area_id: str | None = OMITTED,
        feet: int | None = OMITTED,
        obstacle: models.Obstacle | None = OMITTED,
    ) -> models.Outcome:
        """Run, in flight or in pursuit of something. Nothing is mapped, and a rest is owed after.

        The gap changes with each foot. At an obstacle, the pursuers roll to go on. With `areaId`
        they take the first exit of the way that `move` would take.

        Before the example, run `startEncounter` and `flee`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            character_ids: Any of those concerned, where the party is split.
            area_id: An area that the party knows a way to. The referee may name any, by its id or its label.
            feet: A distance that the map does not show. With `areaId`, the length of a new way.
            obstacle: What they put behind them at the end. By default, the exit's door.
        """
        return self._perform(
            RUN,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "character_ids": character_ids,
                "exit_id": exit_id,
                "area_id": area_id,
                "feet": feet,
                "obstacle": obstacle,
            },
        )

    def drop_lure(
        self,
        lure: models.Lure,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        character_id: str | None = OMITTED,
        amount: int | None = OMITTED,
    ) -> models.Outcome:
        """Drop food or treasure. Whether it stops the pursuers depends on their intelligence.

        Before the example, run `startEncounter` and `flee`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            character_ids: Any of those concerned, where the party is split.
            character_id: Whose stock it leaves. By default, whoever has most.
            amount: Rations or coins. By default one ration, or a handful of coins.
        """
        return self._perform(
            DROP_LURE,
            {
                "lure": lure,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "character_ids": character_ids,
                "character_id": character_id,
                "amount": amount,
            },
        )

    def add_character(
        self,
        character: models.CharacterSpec,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Add a character or a hireling, at the back. A new `partyId` makes a rival party.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            ADD_CHARACTER,
            {
                "character": character,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def edit_character(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        status: models.Status | None = OMITTED,
        name: str | None = OMITTED,
        species: str | None = OMITTED,
        movement: int | None = OMITTED,
        small: bool | None = OMITTED,
        supplies: dict[str, int | None] | None = OMITTED,
        coins: int | None = OMITTED,
        items: list[models.ItemSpec] | None = OMITTED,
        holding: list[str] | None = OMITTED,
        conditions: list[str] | None = OMITTED,
        abilities: dict[str, int | None] | None = OMITTED,
        skills: dict[str, int | None] | None = OMITTED,
        poison_save: int | None = OMITTED,
        infravision_feet: int | None = OMITTED,
        creature: bool | None = OMITTED,
        loyalty: int | None = OMITTED,
        seat: int | None = OMITTED,
        employer_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Change a character: status, supplies, seat, employer, conditions or anything else.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Moves them to this party, with their hirelings and their token. A new id makes one.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            status: One who is `down` or `dead` does nothing, and lets go of any light, door or body.
            supplies: Only the counts given change, and a `null` one is removed. Null stops the counting.
            abilities: Only the scores given change, and a `null` one is removed.
            skills: As `abilities`.
        """
        return self._perform(
            EDIT_CHARACTER,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "status": status,
                "name": name,
                "species": species,
                "movement": movement,
                "small": small,
                "supplies": supplies,
                "coins": coins,
                "items": items,
                "holding": holding,
                "conditions": conditions,
                "abilities": abilities,
                "skills": skills,
                "poison_save": poison_save,
                "infravision_feet": infravision_feet,
                "creature": creature,
                "loyalty": loyalty,
                "seat": seat,
                "employer_id": employer_id,
            },
        )

    def remove_character(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Take a character out of the game. All that they carry falls where they stood.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            REMOVE_CHARACTER,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def carry_body(
        self,
        *,
        character_id: str,
        body_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
    ) -> models.Outcome:
        """Take up a companion who is down or dead, from the floor or from another bearer.

        The body goes wherever its bearer goes. It slows them, and its gear adds to their load.

        Before the example, run `editCharacter`.

        Args:
            body_id: A character who is down or dead.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
        """
        return self._perform(
            CARRY_BODY,
            {
                "character_id": character_id,
                "body_id": body_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
            },
        )

    def put_down_body(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Put a body down. It stays there, with its gear.

        Before the example, run `editCharacter` and `carryBody`.

        Args:
            character_id: The bearer.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            PUT_DOWN_BODY,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def take_from_body(
        self,
        *,
        character_id: str,
        body_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        coins: int | None = OMITTED,
        item_id: str | None = OMITTED,
        supplies: dict[str, int] | None = OMITTED,
        lights: bool = OMITTED,
    ) -> models.Outcome:
        """Take gear from someone who is down or dead: a companion, or a rival who is found lying.

        Before the example, run `editCharacter`.

        Args:
            body_id: A character who is down or dead.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            supplies: Counts by name, in any letter case, singular or plural.
            lights: The unlit lights that it has. A burning one fell to the floor.
        """
        return self._perform(
            TAKE_FROM_BODY,
            {
                "character_id": character_id,
                "body_id": body_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "coins": coins,
                "item_id": item_id,
                "supplies": supplies,
                "lights": lights,
            },
        )

    def edit_party(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        name: str | None = OMITTED,
        caller_id: str | None = OMITTED,
        marching_order: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Name the party, choose its Caller or set its marching order.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            caller_id: Only the Caller's token, or the whole party's, then spends its time. Null: no Caller.
            marching_order: From the front. Those left out follow. One player's token places only its own.
        """
        return self._perform(
            EDIT_PARTY,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "name": name,
                "caller_id": caller_id,
                "marching_order": marching_order,
            },
        )

    def place_party(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        area_id: str | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        level: int | None = OMITTED,
    ) -> models.Outcome:
        """Put characters anywhere, at no cost in time and past any trap.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            area_id: By default, the start. Without a map: any label, to split the party, or none to rejoin it.
            character_ids: By default the party, less those who are down or dead and, if any are inside, those outside.
            level: Without a map: the level of the dungeon that they are then on.
        """
        return self._perform(
            PLACE_PARTY,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "area_id": area_id,
                "character_ids": character_ids,
                "level": level,
            },
        )

    def send_party(
        self,
        route: list[str],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        linger_turns: float = OMITTED,
    ) -> models.Outcome:
        """Send a rival party along a route, which it follows as time passes.

        It spikes doors open, takes all treasure that is not hidden, and leaves traces. It meets no
        traps or wanderers. The first party, which is the players', takes no secret door unfound.

        Referee only.

        Before the example, run `addCharacter`.

        Args:
            route: The areas that it visits, each next to the one before. Empty: it stops.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party to send. It must be given, so that the players are never sent by mistake.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            linger_turns: How long it stays in each. By default, 1.
        """
        return self._perform(
            SEND_PARTY,
            {
                "route": route,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "linger_turns": linger_turns,
            },
        )

    def add_area(
        self,
        area: models.AreaSpec,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Add an area. If it is the first, the characters are now in it.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            ADD_AREA,
            {
                "area": area,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def edit_area(
        self,
        area_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        name: str | None = OMITTED,
        label: str | None = OMITTED,
        title: str | None = OMITTED,
        kind: models.AreaKind | None = OMITTED,
        description: str | None = OMITTED,
        boxed_text: str | None = OMITTED,
        notes: str | None = OMITTED,
        level: int | None = OMITTED,
        length_feet: int | None = OMITTED,
        width_feet: int | None = OMITTED,
        long_straight: bool | None = OMITTED,
        lit: bool | None = OMITTED,
        dim: bool | None = OMITTED,
        danger: models.Danger | None = OMITTED,
        wandering: models.WanderingSpec | None = OMITTED,
        table_id: str | None = OMITTED,
        creatures: list[models.CreatureSpec] | None = OMITTED,
        traps: list[models.TrapSpec] | None = OMITTED,
        treasure: list[models.TreasureSpec] | None = OMITTED,
        at: models.PointSpec | None = OMITTED,
        shapes: list[models.ShapeSpec] | None = OMITTED,
        outlines: list[models.OutlineSpec] | None = OMITTED,
        water: list[models.ShapeSpec] | None = OMITTED,
        columns: list[models.PointSpec] | None = OMITTED,
    ) -> models.Outcome:
        """Change an area, or its creatures, traps and treasure.

        Referee only.

        Args:
            area_id: Its id, label, title or name.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            dim: With `lit`: its light is only dim.
            wandering: Replaces its own rate and chance of checks.
        """
        return self._perform(
            EDIT_AREA,
            {
                "area_id": area_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "name": name,
                "label": label,
                "title": title,
                "kind": kind,
                "description": description,
                "boxed_text": boxed_text,
                "notes": notes,
                "level": level,
                "length_feet": length_feet,
                "width_feet": width_feet,
                "long_straight": long_straight,
                "lit": lit,
                "dim": dim,
                "danger": danger,
                "wandering": wandering,
                "table_id": table_id,
                "creatures": creatures,
                "traps": traps,
                "treasure": treasure,
                "at": at,
                "shapes": shapes,
                "outlines": outlines,
                "water": water,
                "columns": columns,
            },
        )

    def stock_area(
        self,
        area_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        creatures: list[models.CreatureSpec] = OMITTED,
        table_id: str | None = OMITTED,
        traps: list[models.TrapSpec] = OMITTED,
        treasure: list[models.TreasureSpec] = OMITTED,
    ) -> models.Outcome:
        """Add creatures, traps or treasure to what an area holds.

        Referee only.

        Args:
            area_id: Its id, label, title or name.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            table_id: Also add the creatures that this table gives.
        """
        return self._perform(
            STOCK_AREA,
            {
                "area_id": area_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "creatures": creatures,
                "table_id": table_id,
                "traps": traps,
                "treasure": treasure,
            },
        )

    def remove_area(
        self,
        area_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Remove an area, with its exits and whatever lies in it.

        A party that has mapped it keeps it on its map, until you `conceal` it.

        Referee only.

        Args:
            area_id: Its id, label, title or name.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            REMOVE_AREA,
            {
                "area_id": area_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def split_area(
        self,
        area_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        cut: list[models.PointSpec] | None = OMITTED,
        part: models.NewPart | None = OMITTED,
        exit_ids: list[str] | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        creatures: list[str] = OMITTED,
        trap_ids: list[str] = OMITTED,
        treasure_ids: list[str] = OMITTED,
    ) -> models.Outcome:
        """Make a part of an area an area of its own, with an open way between the two.

        Referee only.

        Args:
            area_id: Its id, label, title or name.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            cut: A stroke across its floor. The new part is the one without its place, or the smaller.
            exit_ids: Those that then lead from the new part. By default, those on its side of the cut.
            creatures: By their names.
            treasure_ids: Their secret compartments go with them.
        """
        return self._perform(
            SPLIT_AREA,
            {
                "area_id": area_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "cut": cut,
                "part": part,
                "exit_ids": exit_ids,
                "character_ids": character_ids,
                "creatures": creatures,
                "trap_ids": trap_ids,
                "treasure_ids": treasure_ids,
            },
        )

    def merge_areas(
        self,
        area_ids: list[str],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Make one area of several, with all that is in them. The exits between them go.

        Referee only.

        Args:
            area_ids: Each by its id, label, title or name. The first stays, and takes in the others.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            MERGE_AREAS,
            {
                "area_ids": area_ids,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def add_exit(
        self,
        exit: models.ExitSpec,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Join two areas, with or without a door.

        Referee only.

        Before the example, run `addArea`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            ADD_EXIT,
            {
                "exit": exit,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def edit_exit(
        self,
        exit_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        between: list[str] | None = OMITTED,
        name: str | None = OMITTED,
        kind: models.ExitKind | None = OMITTED,
        direction: models.Direction | None = OMITTED,
        back_direction: models.Direction | None = OMITTED,
        feet: int | None = OMITTED,
        width_feet: int | None = OMITTED,
        notes: str | None = OMITTED,
        traps: list[models.TrapSpec] | None = OMITTED,
        at: models.PointSpec | None = OMITTED,
        walls: list[models.WallSpec] | None = OMITTED,
        door: models.DoorEdit | None = OMITTED,
    ) -> models.Outcome:
        """Change an exit, its ends, its door or its traps.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            between: To a party that knew it, a way to another area is a new way.
            door: Changes its door, or hangs one. Null takes the door away.
        """
        return self._perform(
            EDIT_EXIT,
            {
                "exit_id": exit_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "between": between,
                "name": name,
                "kind": kind,
                "direction": direction,
                "back_direction": back_direction,
                "feet": feet,
                "width_feet": width_feet,
                "notes": notes,
                "traps": traps,
                "at": at,
                "walls": walls,
                "door": door,
            },
        )

    def remove_exit(
        self,
        exit_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Remove an exit, as when a passage caves in. A party learns of it at either end.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            REMOVE_EXIT,
            {
                "exit_id": exit_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def edit_level(
        self,
        level: int,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        name: str | None = OMITTED,
        picture: models.PictureEdit | None = OMITTED,
        danger: models.Danger | None = OMITTED,
        wandering: models.WanderingSpec | None = OMITTED,
    ) -> models.Outcome:
        """Give a level a name, a picture and its scale, or its own danger and wandering checks.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            name: For the referee only.
            picture: Changes its picture, or gives it one. Null takes the picture away.
            wandering: Replaces the level's own rate and chance.
        """
        return self._perform(
            EDIT_LEVEL,
            {
                "level": level,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "name": name,
                "picture": picture,
                "danger": danger,
                "wandering": wandering,
            },
        )

    def edit_dungeon(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        name: str | None = OMITTED,
        notes: str | None = OMITTED,
        start: str | None = OMITTED,
        mythic: bool | None = OMITTED,
        table_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Change the dungeon's name, notes, start or encounter table.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            start: Where parties come in. Nobody who is inside is moved.
            table_id: The encounter table wherever no area or level has its own. Null: the ruleset's.
        """
        return self._perform(
            EDIT_DUNGEON,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "name": name,
                "notes": notes,
                "start": start,
                "mythic": mythic,
                "table_id": table_id,
            },
        )

    def edit_map(
        self,
        edits: list[models.MapEdit],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Make many edits, all or none, as one step for undo. It can also add a whole dungeon.

        Referee only.

        Args:
            edits: In order. A later one can name what an earlier one made, by its label or its given id.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            EDIT_MAP,
            {
                "edits": edits,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def restock(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        area_ids: list[str] | None = OMITTED,
        level: int | None = OMITTED,
        chance: models.ChanceSpec | None = OMITTED,
        table_id: str | None = OMITTED,
        coins: int | str | None = OMITTED,
    ) -> models.Outcome:
        """Let creatures from a table move into several areas, each by chance.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            area_ids: By default, each that once held creatures and now holds nobody.
            level: Only the emptied areas of this level.
            chance: For each area. By default, it is certain.
            table_id: By default, each area's encounter table.
            coins: The newcomers' treasure, rolled for each area that gets any.
        """
        return self._perform(
            RESTOCK,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "area_ids": area_ids,
                "level": level,
                "chance": chance,
                "table_id": table_id,
                "coins": coins,
            },
        )

    def read_aloud(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        area_id: str | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Read an area's boxed text to a group. Other parties hear nothing.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            area_id: An id or a label, as when they look in from the doorway. By default, where they are.
            character_ids: Any of the group, where the party is split. By default those in the area, or next to it.
        """
        return self._perform(
            READ_ALOUD,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "area_id": area_id,
                "character_ids": character_ids,
            },
        )

    def reveal(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        area_id: str | None = OMITTED,
        exit_id: str | None = OMITTED,
        treasure_id: str | None = OMITTED,
        trap_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Put an area on a party's map, or show it a secret door, a hidden treasure or a trap.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            treasure_id: With `areaId`: only this treasure in it.
            trap_id: Also this trap of the area, the exit or the treasure.
        """
        return self._perform(
            REVEAL,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "area_id": area_id,
                "exit_id": exit_id,
                "treasure_id": treasure_id,
                "trap_id": trap_id,
            },
        )

    def conceal(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        area_id: str | None = OMITTED,
        exit_id: str | None = OMITTED,
        treasure_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Make a party forget an area, an exit or a treasure, even one that has been removed.

        What is plain, it will see again.

        Referee only.

        Before the example, run `reveal`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            treasure_id: With `areaId`: only this treasure in it.
        """
        return self._perform(
            CONCEAL,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "area_id": area_id,
                "exit_id": exit_id,
                "treasure_id": treasure_id,
            },
        )

    def share_map(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        to_party_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Let another party copy the party's map. Players must be with it, or both outside.

        It gets each place as it was last seen, unless it has been there since.

        Before the example, run `addCharacter`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            to_party_id: The party that gets a copy. By default, the only other one that is in the same area.
        """
        return self._perform(
            SHARE_MAP,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "to_party_id": to_party_id,
            },
        )

    def roll(
        self,
        dice: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        character_id: str | None = OMITTED,
        secret: bool = OMITTED,
    ) -> models.Outcome:
        """Roll any dice, openly or, for the referee, secretly. Even one who is down can.

        Args:
            dice: Such as `2d6+1`, `d%`, `d66` or `4d6kh3`.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
        """
        return self._perform(
            ROLL,
            {
                "dice": dice,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "character_id": character_id,
                "secret": secret,
            },
        )

    def roll_table(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        table_id: str | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        secret: bool = OMITTED,
    ) -> models.Outcome:
        """Roll on a table, secretly unless told otherwise. The purpose of all its dice is `table`.

        Referee only.

        Before the example, run `setTable`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            table_id: By default, the encounter table where the party is.
            character_ids: Any of the group that it is for, where the party is split.
            secret: By default, True.
        """
        return self._perform(
            ROLL_TABLE,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "table_id": table_id,
                "character_ids": character_ids,
                "secret": secret,
            },
        )

    def set_table(
        self,
        table: models.TableSpec,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        for_encounters: bool = OMITTED,
    ) -> models.Outcome:
        """Add a table, or replace the one with its id. Set a nested table before its parent.

        Referee only.

        Args:
            table: One with no id is always a new table.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            for_encounters: Make it the session's encounter table.
        """
        return self._perform(
            SET_TABLE,
            {
                "table": table,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "for_encounters": for_encounters,
            },
        )

    def remove_table(
        self,
        table_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Remove a table. Where it gave the encounters, the next wider one does.

        Referee only.

        Before the example, run `setTable`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            REMOVE_TABLE,
            {
                "table_id": table_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def note(
        self,
        text: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
        secret: bool = OMITTED,
    ) -> models.Outcome:
        """Write a note in the log, for the party or for the referee alone.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: Any of the group that it concerns. By default, it concerns the whole party.
        """
        return self._perform(
            NOTE,
            {
                "text": text,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
                "secret": secret,
            },
        )

    def change_house_rules(
        self,
        house_rules: models.HouseRules,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Change the rules mid-game. Lights that are already lit keep their fuel.

        Referee only.

        Args:
            house_rules: A partial ruleset, laid over the rules as they now are.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return self._perform(
            CHANGE_HOUSE_RULES,
            {
                "house_rules": house_rules,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    def set_danger(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        danger: models.Danger | None = OMITTED,
        overland: bool | None = OMITTED,
        mythic: bool | None = OMITTED,
    ) -> models.Outcome:
        """Set how dangerous the place is, and whether checks go by rounds or, overland, by hours.

        Referee only.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            danger: For the session. A level's own is set with `editLevel`, and an area's with `editArea`.
            overland: Where the ruleset checks by rounds: hours take their place.
            mythic: Whether the dungeon is a mythic underworld.
        """
        return self._perform(
            SET_DANGER,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "danger": danger,
                "overland": overland,
                "mythic": mythic,
            },
        )


class AsyncPerformer(ABC):
    @abstractmethod
    async def _perform(self, operation: Operation[Result], arguments: dict[str, Any]) -> Result: ...


class AsyncServiceOperations(AsyncPerformer):
    async def convert_dungeon(
        self, file: Files, *, cell_feet: int | None = OMITTED, as_key: bool = OMITTED
    ) -> models.Conversion:
        """Make one dungeon of a key, maps, pictures and tables. Each is recognised by its content.

        A ruleset is checked and given back whole.

        Args:
            file: A `Path`, an open file, or the contents; or a list of several.
            cell_feet: The side of a map's square. By default as its file says, or else 10, or for a VTT's, 5.
            as_key: Read text as a key, even where it could be a table.
        """
        return await self._perform(
            CONVERT_DUNGEON, {"file": file, "cell_feet": cell_feet, "as_key": as_key}
        )

    async def create_session(
        self,
        ruleset: str | models.Ruleset | models.RulesetExtension,
        *,
        name: str = OMITTED,
        house_rules: models.HouseRules | None = OMITTED,
        seed: str | None = OMITTED,
        danger: models.Danger | None = OMITTED,
        parties: list[models.PartySpec] = OMITTED,
        characters: list[models.CharacterSpec] = OMITTED,
        dungeon: models.DungeonSpec | None = OMITTED,
    ) -> models.CreatedSession:
        """Start a game.

        Only `ruleset` is required. Keep the tokens: they cannot be shown again.

        Args:
            ruleset: The id of one of ours, or a ruleset of your own: whole, or one that `extends` ours.
            name: By default, 'Delve'.
            house_rules: A partial ruleset, laid over `ruleset`.
            seed: Fixes the dice. Anyone who knows it can predict them.
            danger: How often wandering checks come. By default, the ruleset's.
            parties: The `player` and `spectator` tokens are for the first.
            characters: In marching order.
        """
        return await self._perform(
            CREATE_SESSION,
            {
                "ruleset": ruleset,
                "name": name,
                "house_rules": house_rules,
                "seed": seed,
                "danger": danger,
                "parties": parties,
                "characters": characters,
                "dungeon": dungeon,
            },
        )

    async def import_session(self, file: models.Export | File) -> models.CreatedSession:
        """Take back an exported game, under a new id and with new tokens.

        Args:
            file: An export; or its `Path`, open file or contents.
        """
        return await self._perform(IMPORT_SESSION, {"file": file})

    async def list_rulesets(self) -> models.RulesetList:
        """The rulesets that ship with Linkboy."""
        return await self._perform(LIST_RULESETS, {})

    async def get_ruleset(self, id: str) -> models.Ruleset:
        """One ruleset in full. Any of its keys can be changed by a house rule.

        Args:
            id: The ruleset's id.
        """
        return await self._perform(GET_RULESET, {"id": id})


class AsyncGameOperations(AsyncPerformer):
    async def run_action(
        self,
        action: Offer,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        **changes: object,
    ) -> models.Outcome:
        """Run one of the offered actions, with these arguments laid over its input.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            **changes: Any other argument of the action's procedure, such as `edge`.
        """
        extras = {
            "if_version": if_version,
            "party_id": party_id,
            "overrule": overrule,
            "rolls": rolls,
            "ask_for_rolls": ask_for_rolls,
        }
        return await self._perform(*offered(action, extras | changes))

    async def add_files(
        self,
        file: Files,
        *,
        cell_feet: int | None = OMITTED,
        as_key: bool = OMITTED,
        level: int | None = OMITTED,
    ) -> models.FilesAdded:
        """Add a level, a key, a picture or tables to this game from files, as one undo step.

        Referee only. It takes what `convertDungeon` takes, and needs no API key.

        Args:
            file: A `Path`, an open file, or the contents; or a list of several.
            cell_feet: The side of a map's square. By default as its file says, or else 10, or for a VTT's, 5.
            as_key: Read text as a key, even where it could be a table.
            level: The level that they are for. By default, a map or a key becomes a new one.
        """
        return await self._perform(
            ADD_FILES, {"file": file, "cell_feet": cell_feet, "as_key": as_key, "level": level}
        )

    async def get_picture(self, level: int = OMITTED) -> bytes:
        """A level's picture, as this token may see it.

        The referee gets all of it. Anyone else gets the floors that their party has mapped, and only
        if the picture is `forPlayers`. The example needs a session with a picture on level 1.

        Args:
            level: One of those in the map's `pictures`, which also says where the picture lies. By default, 1.
        """
        return await self._perform(GET_PICTURE, {"level": level})

    async def add_webhook(
        self,
        *,
        token_id: str,
        url: str,
        event_types: list[str] | None = OMITTED,
        format: models.WebhookFormat | None = OMITTED,
        id: str | None = OMITTED,
    ) -> models.AddedWebhook:
        """Send what a token hears from now on to an address, such as a Discord channel's.

        Referee only. It ends when that token is revoked or replaced. The example needs an address that
        the service's operator allows.

        Args:
            token_id: The `id` of the token whose events it is sent; not its secret.
            url: It must be under a prefix that the service's operator allows. It is never shown again.
            event_types: Such as `light.expired`. By default, every type.
            format: By default `discord` for an address of Discord's, and otherwise `standard`.
            id: A label of your choice. By default, a random one.
        """
        return await self._perform(
            ADD_WEBHOOK,
            {
                "token_id": token_id,
                "url": url,
                "event_types": event_types,
                "format": format,
                "id": id,
            },
        )

    async def list_webhooks(self) -> models.WebhookList:
        """The session's webhooks and how each stands, without their secrets and addresses.

        Referee only.
        """
        return await self._perform(LIST_WEBHOOKS, {})

    async def resume_webhook(
        self, webhook_id: str, *, skip_backlog: bool = OMITTED
    ) -> models.WebhookInfo:
        """Try a webhook that is stopped or retrying again now, from where it left off.

        Referee only. A wait that its receiver asked for is still kept. Before the example, run
        `addWebhook`.

        Args:
            skip_backlog: Leave out all that it has not yet been sent, and go on from now.
        """
        return await self._perform(
            RESUME_WEBHOOK, {"webhook_id": webhook_id, "skip_backlog": skip_backlog}
        )

    async def remove_webhook(self, webhook_id: str) -> models.WebhookList:
        """End a webhook, with all that it has not yet been sent.

        Referee only. Gives the webhooks that are left. Before the example, run `addWebhook`.
        """
        return await self._perform(REMOVE_WEBHOOK, {"webhook_id": webhook_id})

    async def get_session(self) -> models.SessionView:
        """The session, as this token may see it."""
        return await self._perform(GET_SESSION, {})

    async def delete_session(self) -> models.Deleted:
        """Delete the game, its log and its tokens for good.

        Referee only.
        """
        return await self._perform(DELETE_SESSION, {})

    async def get_map(self) -> models.MapView:
        """The areas and exits that this token may see."""
        return await self._perform(GET_MAP, {})

    async def get_map_svg(self) -> str:
        """The map drawn as SVG, as this token may see it."""
        return await self._perform(GET_MAP_SVG, {})

    async def get_actions(self) -> models.ActionsView:
        """What this token can do now, with the cost and the odds of each."""
        return await self._perform(GET_ACTIONS, {})

    async def get_rules(self) -> models.Ruleset:
        """The session's ruleset, with its house rules laid over it.

        Referee only.
        """
        return await self._perform(GET_RULES, {})

    async def get_dungeon(self) -> models.DungeonSpec:
        """The dungeon as it stands, with its pictures, in the form that a new session takes.

        Referee only.
        """
        return await self._perform(GET_DUNGEON, {})

    async def get_tables(self) -> models.TableList:
        """The session's random tables.

        Referee only.
        """
        return await self._perform(GET_TABLES, {})

    async def export_session(self) -> models.Export:
        """The whole game with its log, to keep or to import elsewhere.

        Referee only. It holds every secret of the game, and no token.
        """
        return await self._perform(EXPORT_SESSION, {})

    async def get_log(self, *, after: int = OMITTED, limit: int = OMITTED) -> models.LogPage:
        """What has happened, as far as this token may know.

        Args:
            after: Leave out the entries up to this version.
            limit: The most entries on one page. By default, 1000.
        """
        return await self._perform(GET_LOG, {"after": after, "limit": limit})

    async def get_recap(self, *, after: int = OMITTED, for_players: bool = OMITTED) -> str:
        """The log as Markdown, without what has been undone.

        Args:
            after: Leave out the entries up to this version.
            for_players: Gives the referee the players' version, which is safe to share.
        """
        return await self._perform(GET_RECAP, {"after": after, "for_players": for_players})

    async def trim_log(self, up_to: int) -> models.TrimmedLog:
        """Make room in the log, by removing its older part for good. Export the game first to keep it.

        Referee only. The game, its tokens and undo go on as they were.

        Args:
            up_to: The last version to remove: at most the last that your export has.
        """
        return await self._perform(TRIM_LOG, {"up_to": up_to})

    async def invite(
        self,
        *,
        role: models.Role = OMITTED,
        party_id: str | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        name: str | None = OMITTED,
    ) -> models.IssuedToken:
        """Make a token for a party, for named characters, for a spectator or for another referee.

        Referee only.

        Args:
            role: By default, 'player'.
            party_id: The party that it acts for or watches.
            character_ids: The characters that it acts for, and follows if they change party. Without them, a player acts for the whole party.
            name: A label for the list of tokens, such as the player's name.
        """
        return await self._perform(
            INVITE,
            {"role": role, "party_id": party_id, "character_ids": character_ids, "name": name},
        )

    async def list_tokens(self) -> models.TokenList:
        """The session's tokens, without their secrets.

        Referee only.
        """
        return await self._perform(LIST_TOKENS, {})

    async def replace_token(self, token_id: str) -> models.IssuedToken:
        """Give a token a new secret. The old one, and its streams, end at once.

        Referee only. If it is the caller's own, the old secret works until the new one is first used.

        Args:
            token_id: The token's `id` in the list of tokens; not its secret.
        """
        return await self._perform(REPLACE_TOKEN, {"token_id": token_id})

    async def revoke_token(self, token_id: str) -> models.TokenList:
        """Stop a token from working, and end its streams.

        Referee only. Gives the tokens that are left.

        Args:
            token_id: The token's `id` in the list of tokens; not its secret.
        """
        return await self._perform(REVOKE_TOKEN, {"token_id": token_id})

    async def pass_time(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        rounds: int | None = OMITTED,
        days: float | None = OMITTED,
        resting: bool = OMITTED,
        undisturbed: bool | None = OMITTED,
    ) -> models.Outcome:
        """Let time pass, or cut to the chase.

        Lights and timers run down by that much. A wandering encounter stops it early; rest never does.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            rounds: The same, in rounds.
            days: The same, in days.
            resting: It counts as rest, for everyone.
            undisturbed: Those in the dungeon get no wandering checks, and rest. By default, true for a day or more while the whole party is outside, so that another party does not stop its week in town.
        """
        return await self._perform(
            PASS_TIME,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "seconds": seconds,
                "turns": turns,
                "rounds": rounds,
                "days": days,
                "resting": resting,
                "undisturbed": undisturbed,
            },
        )

    async def pause(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        backdate_seconds: float | None = OMITTED,
    ) -> models.Outcome:
        """Stop the real-time clock.

        Backdating gives back the light that burnt meanwhile, after an idle pause too.

        Referee only.

        The example needs a session with the ruleset `lumina`.

        Before the example, run `resume`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            backdate_seconds: Also wind the clock back by this much, but no further than the last command.
        """
        return await self._perform(
            PAUSE,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "backdate_seconds": backdate_seconds,
            },
        )

    async def resume(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Start the real-time clock. A real-time session begins paused.

        Referee only.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            RESUME,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def undo(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Take back the last command, and all that has fallen due since.

        The log marks its entries as undone, and withdraws a note from the players. The dice are not
        rewound, and a real-time clock is left paused.

        Referee only.

        Before the example, run `passTime`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            UNDO,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def redo(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Put back what was last undone. Any other command gives up the chance.

        Referee only.

        Before the example, run `passTime` and `undo`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            REDO,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def kindle_light(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        kind: str = OMITTED,
        light_id: str | None = OMITTED,
        seconds: float | None = OMITTED,
        endless: bool = OMITTED,
        radius_feet: int | None = OMITTED,
        dim_feet: int | None = OMITTED,
    ) -> models.Outcome:
        """Light a torch or another light, from the character's supplies.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            kind: One of the ruleset's or, from the referee, any name with `seconds` or `endless`. By default, 'torch'.
            light_id: Names the new light. The id of a doused one lights that again.
            seconds: How long it burns. A player can only make it shorter than its kind. From the referee, it also keeps the light off a shared timer.
            radius_feet: Of bright light. With 0 it gives only dim light.
            dim_feet: Of dim light, beyond that.
        """
        return await self._perform(
            KINDLE_LIGHT,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "kind": kind,
                "light_id": light_id,
                "seconds": seconds,
                "endless": endless,
                "radius_feet": radius_feet,
                "dim_feet": dim_feet,
            },
        )

    async def relight_light(
        self,
        light_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Light a doused light again, with the fuel that it kept.

        Before the example, run `kindleLight` and `douseLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Whose light the referee means, where two parties use its id.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            RELIGHT_LIGHT,
            {
                "light_id": light_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def douse_light(
        self,
        light_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Put a light out, and keep its fuel.

        Before the example, run `kindleLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Whose light the referee means, where two parties use its id.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            DOUSE_LIGHT,
            {
                "light_id": light_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def refuel_light(
        self,
        light_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Fill a lantern from its holder's supplies. A spent one must then be relit.

        Before the example, run `kindleLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Whose light the referee means, where two parties use its id.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            REFUEL_LIGHT,
            {
                "light_id": light_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def adjust_light(
        self,
        *,
        light_id: str,
        remaining_seconds: float,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Set the time that a light has left. A spent light that is given some can be relit.

        Referee only.

        Before the example, run `kindleLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Whose light the referee means, where two parties use its id.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            ADJUST_LIGHT,
            {
                "light_id": light_id,
                "remaining_seconds": remaining_seconds,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def gust(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        area_id: str | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Blow out every party's torches in one place. They keep their fuel, and lanterns burn on.

        Referee only.

        Before the example, run `kindleLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: It blows where these are.
        """
        return await self._perform(
            GUST,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "area_id": area_id,
                "character_ids": character_ids,
            },
        )

    async def drop_light(
        self,
        light_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Leave a light on the floor, where it goes on burning.

        Before the example, run `kindleLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Whose light the referee means, where two parties use its id.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            DROP_LIGHT,
            {
                "light_id": light_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def pick_up_light(
        self,
        *,
        light_id: str,
        character_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Take a light from the floor, or from one who is down or dead.

        Before the example, run `kindleLight` and `dropLight`.

        Args:
            character_id: Who is to hold it.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Whose light the referee means, where two parties use its id.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            PICK_UP_LIGHT,
            {
                "light_id": light_id,
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def give_light(
        self,
        *,
        light_id: str,
        character_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Hand a light to another character.

        Before the example, run `kindleLight`.

        Args:
            character_id: Who is to hold it.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Whose light the referee means, where two parties use its id.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            GIVE_LIGHT,
            {
                "light_id": light_id,
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def start_timer(
        self,
        name: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        rounds: int | None = OMITTED,
        days: float | None = OMITTED,
        timer_id: str | None = OMITTED,
        kind: models.TimerKind = OMITTED,
        character_id: str | None = OMITTED,
        secret: bool = OMITTED,
        repeats: bool = OMITTED,
        light_feet: int | None = OMITTED,
        infravision: bool = OMITTED,
    ) -> models.Outcome:
        """Time a spell, a condition or a reminder on the game's clock.

        In an encounter or in turn order, one that is set in `rounds` counts them, and not real time.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            rounds: The same, in rounds.
            days: The same, in days.
            timer_id: By default, made from the name. A secret timer's begins with `secret-`.
            kind: By default, 'spell'.
            character_id: Who it is on.
            light_feet: It sheds light this far, carried by the character, until it ends.
            infravision: It lets the character see in the dark. By default it then lasts as the ruleset's spell.
        """
        return await self._perform(
            START_TIMER,
            {
                "name": name,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "seconds": seconds,
                "turns": turns,
                "rounds": rounds,
                "days": days,
                "timer_id": timer_id,
                "kind": kind,
                "character_id": character_id,
                "secret": secret,
                "repeats": repeats,
                "light_feet": light_feet,
                "infravision": infravision,
            },
        )

    async def edit_timer(
        self,
        timer_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        rounds: int | None = OMITTED,
        days: float | None = OMITTED,
        name: str | None = OMITTED,
        kind: models.TimerKind | None = OMITTED,
        secret: bool | None = OMITTED,
        repeats: bool | None = OMITTED,
        remaining_seconds: float | None = OMITTED,
        duration_seconds: float | None = OMITTED,
        endless: bool = OMITTED,
    ) -> models.Outcome:
        """Change a timer while it runs.

        Referee only.

        Before the example, run `startTimer`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            rounds: The same, in rounds.
            days: The same, in days.
            duration_seconds: Its whole length, and so its period if it repeats. The time left stays as it is.
        """
        return await self._perform(
            EDIT_TIMER,
            {
                "timer_id": timer_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "seconds": seconds,
                "turns": turns,
                "rounds": rounds,
                "days": days,
                "name": name,
                "kind": kind,
                "secret": secret,
                "repeats": repeats,
                "remaining_seconds": remaining_seconds,
                "duration_seconds": duration_seconds,
                "endless": endless,
            },
        )

    async def cancel_timer(
        self,
        timer_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """End a timer early, and any light that it carries.

        Referee only.

        Before the example, run `startTimer`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            CANCEL_TIMER,
            {
                "timer_id": timer_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def move(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        exit_id: str | None = OMITTED,
        area_id: str | None = OMITTED,
        feet: int | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        trap: models.TrapSpec | None = OMITTED,
        secret_door: bool = OMITTED,
    ) -> models.Outcome:
        """Go through an exit, to an area, or a number of feet, at the slowest mover's pace.

        A door that is not stuck or fastened is opened on the way. They go to an area by the way that
        the party knows, and stop where something happens. Where it knows none, the referee's command
        takes the exit that joins the two areas, or makes one.

        Before the example, run `forceDoor`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            area_id: An area that the party knows a way to. The referee may name any, by its id or its label.
            feet: A distance that the map does not show. With `areaId`, the length of a new way.
            character_ids: By default, everyone whom the token plays. In turn order, any others are companions.
            trap: Referee only: they pass this trap's trigger.
            secret_door: Referee only: they pass a secret door, which an elf may sense.
        """
        return await self._perform(
            MOVE,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "exit_id": exit_id,
                "area_id": area_id,
                "feet": feet,
                "character_ids": character_ids,
                "trap": trap,
                "secret_door": secret_door,
            },
        )

    async def rest(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        turns: float | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Stay motionless. Any full Turn of rest starts the count again; lights burn on.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            turns: By default, what is owed. Otherwise one Turn or, where no count is kept, `rest.turns`.
        """
        return await self._perform(
            REST,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "turns": turns,
                "character_ids": character_ids,
            },
        )

    async def look_around(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Describe the area again, and map it if it was run through.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            LOOK_AROUND,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
            },
        )

    async def leave_dungeon(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Go out to town, where no wandering check, darkness, fatigue or hunger reaches.

        It takes no time, and their lights are put out to save them. On a map, players leave from the
        start or from where their party has come in. The referee can take them out from anywhere.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: By default, all of the party whom the token plays, and who can.
        """
        return await self._perform(
            LEAVE_DUNGEON,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
            },
        )

    async def enter_dungeon(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
        area_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Come back into the dungeon, and see the place as it now is.

        Time outside has counted as rest, and a Turn of it has fed them. The lights that were put out on
        leaving are lit again. Where the referee brings a party in, its players can leave and enter from
        then on.

        Before the example, run `leaveDungeon`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: By default, all of the party whom the token plays, and who can.
            area_id: By default, the start. Players can name only an area where their party has come in.
        """
        return await self._perform(
            ENTER_DUNGEON,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
                "area_id": area_id,
            },
        )

    async def force_door(
        self,
        character_ids: list[str],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        dc: int | None = OMITTED,
    ) -> models.Outcome:
        """Put shoulders to a stuck door. Each character rolls, and one success opens it.

        The first try takes no time. A failure alerts whatever is beyond.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            dc: Referee only: the door's own target, which it keeps. For one that is not on the map, say.
        """
        return await self._perform(
            FORCE_DOOR,
            {
                "character_ids": character_ids,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
                "dc": dc,
            },
        )

    async def open_door(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
    ) -> models.Outcome:
        """Open a door that is neither stuck nor fastened, without going through.

        Before the example, run `unlockDoor`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
        """
        return await self._perform(
            OPEN_DOOR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
            },
        )

    async def shut_door(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
    ) -> models.Outcome:
        """Shut an open door. One that sticks is stuck again.

        Before the example, run `forceDoor`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
        """
        return await self._perform(
            SHUT_DOOR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
            },
        )

    async def drop_bar(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
    ) -> models.Outcome:
        """Bar a shut door, from the side that has the bar. Off the map, any door is taken to have one.

        The referee can overrule, for a bar that is made on the spot.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
        """
        return await self._perform(
            DROP_BAR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
            },
        )

    async def lift_bar(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
    ) -> models.Outcome:
        """Lift a door's bar, from the side that it is on. From the other it holds.

        Before the example, run `dropBar`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
        """
        return await self._perform(
            LIFT_BAR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
            },
        )

    async def unlock_door(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        treasure_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Try the character's keys in the lock of a door or a chest.

        The referee's word needs no key, and lifts a bar too.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            treasure_id: A locked chest, in place of a door.
        """
        return await self._perform(
            UNLOCK_DOOR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
                "treasure_id": treasure_id,
            },
        )

    async def pick_lock(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        treasure_id: str | None = OMITTED,
        edge: models.Edge | None = OMITTED,
        dc: int | None = OMITTED,
    ) -> models.Outcome:
        """Pick the lock of a door or a chest. A trap on a chest springs on the picker.

        Where the ruleset has no roll for it, the referee answers with `unlockDoor`.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            treasure_id: A locked chest, in place of a door.
            edge: Referee only: roll twice, and keep the better or the worse.
            dc: Referee only: the lock's target, in place of any that the map gives it.
        """
        return await self._perform(
            PICK_LOCK,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
                "treasure_id": treasure_id,
                "edge": edge,
                "dc": dc,
            },
        )

    async def spike_door(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        position: models.Position | None = OMITTED,
    ) -> models.Outcome:
        """Wedge a door open or shut. Whether the spike slips is rolled secretly, when it is tried.

        Before the example, run `forceDoor`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            position: By default, as the door stands; a door that the game has not met is taken to be open.
        """
        return await self._perform(
            SPIKE_DOOR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
                "position": position,
            },
        )

    async def remove_spike(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
    ) -> models.Outcome:
        """Pull a spike out of a door, and keep it.

        Before the example, run `forceDoor` and `spikeDoor`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
        """
        return await self._perform(
            REMOVE_SPIKE,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
            },
        )

    async def hold_door(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        position: models.Position | None = OMITTED,
    ) -> models.Outcome:
        """Hold a door open, or shut against creatures, until the character lets go or moves.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            position: By default, as the door stands; a door that the game has not met is taken to be open.
        """
        return await self._perform(
            HOLD_DOOR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
                "position": position,
            },
        )

    async def release_door(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
    ) -> models.Outcome:
        """Let go of a door.

        Before the example, run `holdDoor`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
        """
        return await self._perform(
            RELEASE_DOOR,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
            },
        )

    async def creatures_open_door(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
    ) -> models.Outcome:
        """Creatures come to a door. It opens for them, however stuck, unless held or spiked shut.

        A bar keeps them out too, where characters stand on its side.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            door: Any label for a door that is not on the map. With neither, the door at hand.
        """
        return await self._perform(
            CREATURES_OPEN_DOOR,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "exit_id": exit_id,
                "door": door,
            },
        )

    async def listen(
        self,
        character_ids: list[str],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        beyond: list[models.CreatureSpec] | None = OMITTED,
        dc: int | None = OMITTED,
    ) -> models.Outcome:
        """Listen at a door. The rolls are secret, and the undead make no sound.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            beyond: Referee only: what is there, instead of what the map says. Empty for nothing.
            dc: Referee only: the target, in place of the ruleset's.
        """
        return await self._perform(
            LISTEN,
            {
                "character_ids": character_ids,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
                "beyond": beyond,
                "dc": dc,
            },
        )

    async def detect_thoughts(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        beyond: list[models.CreatureSpec] | None = OMITTED,
    ) -> models.Outcome:
        """Sense minds beyond a door. The undead and the mindless have none.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            beyond: Referee only: what is there, instead of what the map says. Empty for nothing.
        """
        return await self._perform(
            DETECT_THOUGHTS,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "exit_id": exit_id,
                "door": door,
                "beyond": beyond,
            },
        )

    async def search(
        self,
        *,
        character_ids: list[str],
        feet: int,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        hidden: bool | None = OMITTED,
        dc: int | None = OMITTED,
        direction: models.Direction | None = OMITTED,
    ) -> models.Outcome:
        """Search a wall for secret doors. Each searcher rolls once, secretly.

        Args:
            feet: The length of wall, in all. Each searcher takes sections of their own.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            hidden: Referee only: whether something that the map does not show is hidden there.
            dc: Referee only: the target for whatever has no `dc` of its own.
            direction: Which wall. By default, any.
        """
        return await self._perform(
            SEARCH,
            {
                "character_ids": character_ids,
                "feet": feet,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "hidden": hidden,
                "dc": dc,
                "direction": direction,
            },
        )

    async def tap_wall(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        hidden: bool | None = OMITTED,
        dc: int | None = OMITTED,
        direction: models.Direction | None = OMITTED,
    ) -> models.Outcome:
        """Tap on a wall for a hidden door: one character's search of one section.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            hidden: Referee only: whether something that the map does not show is hidden there.
            dc: Referee only: the target for whatever has no `dc` of its own.
        """
        return await self._perform(
            TAP_WALL,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "hidden": hidden,
                "dc": dc,
                "direction": direction,
            },
        )

    async def investigate(
        self,
        character_ids: list[str],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        hidden: bool | None = OMITTED,
        dc: int | None = OMITTED,
    ) -> models.Outcome:
        """Go over an area for hidden treasure.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            hidden: Referee only: whether something that the map does not show is hidden there.
            dc: Referee only: the target for whatever has no `dc` of its own.
        """
        return await self._perform(
            INVESTIGATE,
            {
                "character_ids": character_ids,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "hidden": hidden,
                "dc": dc,
            },
        )

    async def search_container(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        hidden: bool | None = OMITTED,
        dc: int | None = OMITTED,
        treasure_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Search a trunk or the like for a secret compartment.

        Before the example, run `kindleLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            hidden: Referee only: whether something that the map does not show is hidden there.
            dc: Referee only: the target for whatever has no `dc` of its own.
            treasure_id: Leave it out for a container that is not on the map.
        """
        return await self._perform(
            SEARCH_CONTAINER,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "hidden": hidden,
                "dc": dc,
                "treasure_id": treasure_id,
            },
        )

    async def find_traps(
        self,
        character_ids: list[str],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        edge: models.Edge | None = OMITTED,
        exit_id: str | None = OMITTED,
        treasure_id: str | None = OMITTED,
        container: bool = OMITTED,
        trap: models.TrapSpec | None = OMITTED,
    ) -> models.Outcome:
        """Search an area, an exit or a treasure for traps. Each searcher rolls once, secretly.

        An area's traps are met on entering it, so search the exit that leads there first.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            edge: Referee only: roll twice, and keep the better or the worse.
            exit_id: That way, and the threshold of the area beyond it. By default, where they stand.
            container: A chest or the like that is not on the map.
            trap: Referee only: a trap that is there, and that the map does not show.
        """
        return await self._perform(
            FIND_TRAPS,
            {
                "character_ids": character_ids,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "edge": edge,
                "exit_id": exit_id,
                "treasure_id": treasure_id,
                "container": container,
                "trap": trap,
            },
        )

    async def disarm_trap(
        self,
        *,
        character_id: str,
        trap_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        edge: models.Edge | None = OMITTED,
    ) -> models.Outcome:
        """Try to disarm a trap that the party knows of. A failure does not spring it.

        Before the example, run `findTraps`.

        Args:
            trap_id: As `trap.found` and the party's map give it. The referee may also give the trap's own.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            edge: Referee only: roll twice, and keep the better or the worse.
        """
        return await self._perform(
            DISARM_TRAP,
            {
                "character_id": character_id,
                "trap_id": trap_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "edge": edge,
            },
        )

    async def open_chest(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        edge: models.Edge | None = OMITTED,
        treasure_id: str | None = OMITTED,
        force: bool = OMITTED,
        trap: models.TrapSpec | None = OMITTED,
    ) -> models.Outcome:
        """Open a container, or force a locked one.

        Any trap springs on the opener, who saves against a poison needle.

        Before the example, run `kindleLight`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            edge: Referee only: roll twice, and keep the better or the worse.
            treasure_id: Leave it out for a chest that is not on the map.
            force: Break its lock, with the roll that forces a door.
            trap: Referee only: its trap. A poison needle is one with `poison`.
        """
        return await self._perform(
            OPEN_CHEST,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "edge": edge,
                "treasure_id": treasure_id,
                "force": force,
                "trap": trap,
            },
        )

    async def load_coins(
        self,
        *,
        character_ids: list[str],
        coins: int,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        treasure_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Bag coins and share them evenly. More hands are no quicker, and the load slows Movement.

        Before the example, run `kindleLight` and `openChest`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            treasure_id: By default, any that lie open here.
        """
        return await self._perform(
            LOAD_COINS,
            {
                "character_ids": character_ids,
                "coins": coins,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "treasure_id": treasure_id,
            },
        )

    async def drop_coins(
        self,
        character_ids: list[str],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        coins: int | None = OMITTED,
    ) -> models.Outcome:
        """Put coins down, to move faster. On a map they stay where they fall.

        Outside the dungeon they are banked or spent, and so leave the game.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            coins: In all, taken evenly. By default, all that they carry.
        """
        return await self._perform(
            DROP_COINS,
            {
                "character_ids": character_ids,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "coins": coins,
            },
        )

    async def give_coins(
        self,
        *,
        character_id: str,
        to_id: str,
        coins: int,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Hand coins to another character, to even out a load or to share the loot.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            GIVE_COINS,
            {
                "character_id": character_id,
                "to_id": to_id,
                "coins": coins,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def take_item(
        self,
        *,
        character_id: str,
        item_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
    ) -> models.Outcome:
        """Take an item from treasure that lies open.

        Before the example, run `kindleLight` and `openChest`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
        """
        return await self._perform(
            TAKE_ITEM,
            {
                "character_id": character_id,
                "item_id": item_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
            },
        )

    async def pry(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        item_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Pry something loose, such as a gem from a statue, with a Danger Roll.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            item_id: Taken, on a success. Leave it out for something that is not on the map.
        """
        return await self._perform(
            PRY,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "item_id": item_id,
            },
        )

    async def wear_item(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        item_id: str | None = OMITTED,
        name: str | None = OMITTED,
        magic: str | None = OMITTED,
    ) -> models.Outcome:
        """Put an item on, which is the only way to learn whether it is magical.

        Before the example, run `kindleLight`, `openChest` and `takeItem`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            item_id: One that the character carries.
            name: Or the name of one that the game does not track.
            magic: Referee only: what that one does. Empty if it is mundane.
        """
        return await self._perform(
            WEAR_ITEM,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "item_id": item_id,
                "name": name,
                "magic": magic,
            },
        )

    async def drop_item(
        self,
        *,
        character_id: str,
        item_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Put an item down. On a map it stays where it falls. Outside, it is sold or stored.

        With no map, only the log keeps it, and the referee gives it back with `editCharacter`.

        Before the example, run `kindleLight`, `openChest` and `takeItem`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            DROP_ITEM,
            {
                "character_id": character_id,
                "item_id": item_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def give_item(
        self,
        *,
        character_id: str,
        to_id: str,
        item_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Hand an item to another character. One that was worn is taken off.

        Before the example, run `kindleLight`, `openChest` and `takeItem`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            GIVE_ITEM,
            {
                "character_id": character_id,
                "to_id": to_id,
                "item_id": item_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def use_supply(
        self,
        *,
        character_id: str,
        name: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        count: int = OMITTED,
    ) -> models.Outcome:
        """Use up a ration, a flask or any other supply. Food is eaten, and lasts a day.

        Args:
            name: In any letter case, singular or plural. `food` and `ration` mean any kind of food.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            count: By default, 1.
        """
        return await self._perform(
            USE_SUPPLY,
            {
                "character_id": character_id,
                "name": name,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "count": count,
            },
        )

    async def give_supplies(
        self,
        *,
        character_id: str,
        name: str,
        to_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        count: int = OMITTED,
    ) -> models.Outcome:
        """Hand torches, spikes or any other supply to another character.

        Args:
            name: In any letter case, singular or plural. `food` and `ration` mean any kind of food.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            count: By default, 1.
        """
        return await self._perform(
            GIVE_SUPPLIES,
            {
                "character_id": character_id,
                "name": name,
                "to_id": to_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "count": count,
            },
        )

    async def take_supplies(
        self,
        *,
        character_id: str,
        name: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        count: int | None = OMITTED,
        treasure_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Take supplies from treasure that lies open.

        Before the example, run `kindleLight` and `openChest`.

        Args:
            name: In any letter case, singular or plural.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            count: By default, all that there is.
            treasure_id: By default, the first that lies open here and has enough.
        """
        return await self._perform(
            TAKE_SUPPLIES,
            {
                "character_id": character_id,
                "name": name,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "count": count,
                "treasure_id": treasure_id,
            },
        )

    async def act(
        self,
        *,
        character_ids: list[str],
        name: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        dc: int | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        ability: str | None = OMITTED,
        by_sight: bool = OMITTED,
    ) -> models.Outcome:
        """Do anything that the player names. It takes as long as the referee says.

        Args:
            name: What they do, such as `read the mural`.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            dc: Referee only: the target, in place of the ruleset's.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            ability: It is risky: each makes a Danger Roll with this ability or skill.
            by_sight: It depends on sight, and so is hard in poor light.
        """
        return await self._perform(
            ACT,
            {
                "character_ids": character_ids,
                "name": name,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "dc": dc,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "ability": ability,
                "by_sight": by_sight,
            },
        )

    async def hide(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        dc: int | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
    ) -> models.Outcome:
        """Hide, with a Danger Roll. It lasts until the character moves or is in bright light.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            dc: Referee only: the target, in place of the ruleset's.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
        """
        return await self._perform(
            HIDE,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "dc": dc,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
            },
        )

    async def sneak(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        dc: int | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
    ) -> models.Outcome:
        """Sneak up on something, with a Danger Roll. Not in bright light.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            dc: Referee only: the target, in place of the ruleset's.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
        """
        return await self._perform(
            SNEAK,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "dc": dc,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
            },
        )

    async def aid(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        aiding_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Hold a light for another character, who is in bright light while they are together.

        The example needs a session with the ruleset `lumina`.

        Before the example, run `kindleLight`.

        Args:
            character_id: Who holds the light.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            aiding_id: Leave it out to stop.
        """
        return await self._perform(
            AID,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "aiding_id": aiding_id,
            },
        )

    async def danger_roll(
        self,
        *,
        character_id: str,
        ability: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        by_sight: bool = OMITTED,
        hard: bool = OMITTED,
        dc: int | None = OMITTED,
        situation: str | None = OMITTED,
        difficulty: int = OMITTED,
        secret: bool = OMITTED,
    ) -> models.Outcome:
        """Make a Danger Roll: a save, or a check of an ability or a skill. It spends no action.

        The example needs a session with the ruleset `lumina`.

        Args:
            ability: An ability, a skill or a save, in any spelling.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            by_sight: It depends on sight, and so is hard in poor light.
            hard: Referee only: roll the ruleset's `hardDice`.
            dc: Referee only: the target, in place of the ruleset's.
            situation: Referee only: one of the ruleset's `situations`, as the `dc`.
            difficulty: Referee only: how much harder it is.
        """
        return await self._perform(
            DANGER_ROLL,
            {
                "character_id": character_id,
                "ability": ability,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "by_sight": by_sight,
                "hard": hard,
                "dc": dc,
                "situation": situation,
                "difficulty": difficulty,
                "secret": secret,
            },
        )

    async def situation_roll(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        situation: str | None = OMITTED,
        difficulty: int = OMITTED,
        character_id: str | None = OMITTED,
        secret: bool = OMITTED,
    ) -> models.Outcome:
        """Call for a situation roll, at any difficulty.

        Referee only.

        The example needs a session with the ruleset `talysman`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            situation: One of the ruleset's `situations`. By default, the target of its `situationRoll`.
        """
        return await self._perform(
            SITUATION_ROLL,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "situation": situation,
                "difficulty": difficulty,
                "character_id": character_id,
                "secret": secret,
            },
        )

    async def skip_turn(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Skip an unsure player, who comes back after all the others. A second skip loses the turn.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            SKIP_TURN,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def end_turn(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Pass the turn on. After the last player's, the round ends.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            END_TURN,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def end_round(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """End a round of an encounter. Fights that go on at the same time share its seconds.

        In turn order it is the whole party's round, in an encounter or not. Those in the dark then roll
        against it, and a check may fall due.

        Referee only.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: Any of those concerned, where the party is split.
        """
        return await self._perform(
            END_ROUND,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
            },
        )

    async def check_wandering(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Make an extra wandering check, as for a loud disturbance.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            character_ids: Any of those concerned, where the party is split.
        """
        return await self._perform(
            CHECK_WANDERING,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "character_ids": character_ids,
            },
        )

    async def start_encounter(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        exit_id: str | None = OMITTED,
        door: str | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        creatures: list[models.CreatureSpec] | None = OMITTED,
        through_door: bool | None = OMITTED,
        alerted: bool | None = OMITTED,
        warned: bool | None = OMITTED,
        long_straight: bool | None = OMITTED,
        max_feet: int | None = OMITTED,
    ) -> models.Outcome:
        """Begin an encounter: roll surprise, distance and whatever else the ruleset asks.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            door: Any label for a door that is not on the map. With neither, the door at hand.
            character_ids: Any of those concerned, where the party is split.
            creatures: By default the pending ones, this area's, those beyond an open door, or from the table.
            through_door: By default, true for an area's creatures when the party has just come by a door.
            alerted: The creatures know the party is coming. By default, if forcing the door failed at first.
            warned: The party has heard, sensed or smelled them. By default, as the door remembers.
            long_straight: In a long straight tunnel. By default, as the area says.
            max_feet: The most that obstacles allow the distance to be.
        """
        return await self._perform(
            START_ENCOUNTER,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "exit_id": exit_id,
                "door": door,
                "character_ids": character_ids,
                "creatures": creatures,
                "through_door": through_door,
                "alerted": alerted,
                "warned": warned,
                "long_straight": long_straight,
                "max_feet": max_feet,
            },
        )

    async def dismiss_encounter(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Wave away a pending encounter. The party is not told, and can go on.

        Referee only.

        Before the example, run `checkWandering`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: Any of those concerned, where the party is split.
        """
        return await self._perform(
            DISMISS_ENCOUNTER,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
            },
        )

    async def stand(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
        force: models.Force = OMITTED,
        parley: bool = OMITTED,
        modifier: int = OMITTED,
    ) -> models.Outcome:
        """The party stands its ground, and the creatures attack or roll their reaction.

        Where reactions are not rolled on meeting, only smart creatures that face a superior force
        roll, unless their personality or the party's conduct says otherwise.

        Referee only.

        The example needs a session with the ruleset `talysman`.

        Before the example, run `startEncounter`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: Any of those concerned, where the party is split.
            force: How the party looks to the creatures. By default, 'equal'.
            parley: The party's conduct earns a reaction roll, whatever else.
            modifier: To the reaction roll.
        """
        return await self._perform(
            STAND,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
                "force": force,
                "parley": parley,
                "modifier": modifier,
            },
        )

    async def end_encounter(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
        turns: float | None = OMITTED,
        defeated: bool = OMITTED,
        left: list[models.CreaturesLeftSpec] | None = OMITTED,
        stay: bool = OMITTED,
    ) -> models.Outcome:
        """End an encounter, and say what is left of the creatures.

        Those in it get no wandering check for the time that it took.

        Referee only.

        Before the example, run `startEncounter`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: Any of those concerned, where the party is split.
            turns: How long it took in all, with the rounds that were fought. By default, only those.
            defeated: None is left. An area's own creatures are taken out of it.
            left: Only these are left, and their area keeps no others of those that were met.
            stay: Those that are left stay in the area where it ends, as its own.
        """
        return await self._perform(
            END_ENCOUNTER,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
                "turns": turns,
                "defeated": defeated,
                "left": left,
                "stay": stay,
            },
        )

    async def check_morale(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        modifier: int = OMITTED,
        character_ids: list[str] | None = OMITTED,
        name: str | None = OMITTED,
        morale: int | None = OMITTED,
    ) -> models.Outcome:
        """Roll secretly for whether creatures of one kind fight on.

        Referee only.

        Before the example, run `startEncounter`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            modifier: Added to the score, so that more is steadier.
            character_ids: Any of those concerned, where the party is split.
            name: Which creatures, where there are several kinds.
            morale: Their score, for this roll. By default their own, or else the ruleset's.
        """
        return await self._perform(
            CHECK_MORALE,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "modifier": modifier,
                "character_ids": character_ids,
                "name": name,
                "morale": morale,
            },
        )

    async def check_loyalty(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        modifier: int = OMITTED,
    ) -> models.Outcome:
        """Roll secretly for whether a hireling stays true, in great peril or after an adventure.

        Referee only.

        Before the example, run `addCharacter`.

        Args:
            character_id: A hireling, or anyone who has a `loyalty`.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            modifier: Added to the score, so that more is steadier.
        """
        return await self._perform(
            CHECK_LOYALTY,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "modifier": modifier,
            },
        )

    async def flee(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Turn and run; the creatures follow. The referee can overrule `cannotEvade` for a trick.

        Before the example, run `startEncounter`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: Any of those concerned, where the party is split.
        """
        return await self._perform(
            FLEE,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
            },
        )

    async def run(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        meanwhile: bool | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        exit_id: str | None = OMITTED,
        area_id: str | None = OMITTED,
        feet: int | None = OMITTED,
        obstacle: models.Obstacle | None = OMITTED,
    ) -> models.Outcome:
        """Run, in flight or in pursuit of something. Nothing is mapped, and a rest is owed after.

        The gap changes with each foot. At an obstacle, the pursuers roll to go on. With `areaId`
        they take the first exit of the way that `move` would take.

        Before the example, run `startEncounter` and `flee`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            character_ids: Any of those concerned, where the party is split.
            area_id: An area that the party knows a way to. The referee may name any, by its id or its label.
            feet: A distance that the map does not show. With `areaId`, the length of a new way.
            obstacle: What they put behind them at the end. By default, the exit's door.
        """
        return await self._perform(
            RUN,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "meanwhile": meanwhile,
                "character_ids": character_ids,
                "exit_id": exit_id,
                "area_id": area_id,
                "feet": feet,
                "obstacle": obstacle,
            },
        )

    async def drop_lure(
        self,
        lure: models.Lure,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        character_id: str | None = OMITTED,
        amount: int | None = OMITTED,
    ) -> models.Outcome:
        """Drop food or treasure. Whether it stops the pursuers depends on their intelligence.

        Before the example, run `startEncounter` and `flee`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
            character_ids: Any of those concerned, where the party is split.
            character_id: Whose stock it leaves. By default, whoever has most.
            amount: Rations or coins. By default one ration, or a handful of coins.
        """
        return await self._perform(
            DROP_LURE,
            {
                "lure": lure,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "character_ids": character_ids,
                "character_id": character_id,
                "amount": amount,
            },
        )

    async def add_character(
        self,
        character: models.CharacterSpec,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Add a character or a hireling, at the back. A new `partyId` makes a rival party.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            ADD_CHARACTER,
            {
                "character": character,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def edit_character(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        status: models.Status | None = OMITTED,
        name: str | None = OMITTED,
        species: str | None = OMITTED,
        movement: int | None = OMITTED,
        small: bool | None = OMITTED,
        supplies: dict[str, int | None] | None = OMITTED,
        coins: int | None = OMITTED,
        items: list[models.ItemSpec] | None = OMITTED,
        holding: list[str] | None = OMITTED,
        conditions: list[str] | None = OMITTED,
        abilities: dict[str, int | None] | None = OMITTED,
        skills: dict[str, int | None] | None = OMITTED,
        poison_save: int | None = OMITTED,
        infravision_feet: int | None = OMITTED,
        creature: bool | None = OMITTED,
        loyalty: int | None = OMITTED,
        seat: int | None = OMITTED,
        employer_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Change a character: status, supplies, seat, employer, conditions or anything else.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: Moves them to this party, with their hirelings and their token. A new id makes one.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            status: One who is `down` or `dead` does nothing, and lets go of any light, door or body.
            supplies: Only the counts given change, and a `null` one is removed. Null stops the counting.
            abilities: Only the scores given change, and a `null` one is removed.
            skills: As `abilities`.
        """
        return await self._perform(
            EDIT_CHARACTER,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "status": status,
                "name": name,
                "species": species,
                "movement": movement,
                "small": small,
                "supplies": supplies,
                "coins": coins,
                "items": items,
                "holding": holding,
                "conditions": conditions,
                "abilities": abilities,
                "skills": skills,
                "poison_save": poison_save,
                "infravision_feet": infravision_feet,
                "creature": creature,
                "loyalty": loyalty,
                "seat": seat,
                "employer_id": employer_id,
            },
        )

    async def remove_character(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Take a character out of the game. All that they carry falls where they stood.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            REMOVE_CHARACTER,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def carry_body(
        self,
        *,
        character_id: str,
        body_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
    ) -> models.Outcome:
        """Take up a companion who is down or dead, from the floor or from another bearer.

        The body goes wherever its bearer goes. It slows them, and its gear adds to their load.

        Before the example, run `editCharacter`.

        Args:
            body_id: A character who is down or dead.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
        """
        return await self._perform(
            CARRY_BODY,
            {
                "character_id": character_id,
                "body_id": body_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
            },
        )

    async def put_down_body(
        self,
        character_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Put a body down. It stays there, with its gear.

        Before the example, run `editCharacter` and `carryBody`.

        Args:
            character_id: The bearer.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            PUT_DOWN_BODY,
            {
                "character_id": character_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def take_from_body(
        self,
        *,
        character_id: str,
        body_id: str,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        meanwhile: bool | None = OMITTED,
        seconds: float | None = OMITTED,
        turns: float | None = OMITTED,
        coins: int | None = OMITTED,
        item_id: str | None = OMITTED,
        supplies: dict[str, int] | None = OMITTED,
        lights: bool = OMITTED,
    ) -> models.Outcome:
        """Take gear from someone who is down or dead: a companion, or a rival who is found lying.

        Before the example, run `editCharacter`.

        Args:
            body_id: A character who is down or dead.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            meanwhile: Start when these characters were last free, alongside the party's last action. By default, true for a token that plays named characters, and for joining a walk or a rest.
            seconds: Referee only: how long it takes.
            turns: The same, in Turns.
            supplies: Counts by name, in any letter case, singular or plural.
            lights: The unlit lights that it has. A burning one fell to the floor.
        """
        return await self._perform(
            TAKE_FROM_BODY,
            {
                "character_id": character_id,
                "body_id": body_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "meanwhile": meanwhile,
                "seconds": seconds,
                "turns": turns,
                "coins": coins,
                "item_id": item_id,
                "supplies": supplies,
                "lights": lights,
            },
        )

    async def edit_party(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        name: str | None = OMITTED,
        caller_id: str | None = OMITTED,
        marching_order: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Name the party, choose its Caller or set its marching order.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            caller_id: Only the Caller's token, or the whole party's, then spends its time. Null: no Caller.
            marching_order: From the front. Those left out follow. One player's token places only its own.
        """
        return await self._perform(
            EDIT_PARTY,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "name": name,
                "caller_id": caller_id,
                "marching_order": marching_order,
            },
        )

    async def place_party(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        area_id: str | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        level: int | None = OMITTED,
    ) -> models.Outcome:
        """Put characters anywhere, at no cost in time and past any trap.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            area_id: By default, the start. Without a map: any label, to split the party, or none to rejoin it.
            character_ids: By default the party, less those who are down or dead and, if any are inside, those outside.
            level: Without a map: the level of the dungeon that they are then on.
        """
        return await self._perform(
            PLACE_PARTY,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "area_id": area_id,
                "character_ids": character_ids,
                "level": level,
            },
        )

    async def send_party(
        self,
        route: list[str],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        linger_turns: float = OMITTED,
    ) -> models.Outcome:
        """Send a rival party along a route, which it follows as time passes.

        It spikes doors open, takes all treasure that is not hidden, and leaves traces. It meets no
        traps or wanderers. The first party, which is the players', takes no secret door unfound.

        Referee only.

        Before the example, run `addCharacter`.

        Args:
            route: The areas that it visits, each next to the one before. Empty: it stops.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party to send. It must be given, so that the players are never sent by mistake.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            linger_turns: How long it stays in each. By default, 1.
        """
        return await self._perform(
            SEND_PARTY,
            {
                "route": route,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "linger_turns": linger_turns,
            },
        )

    async def add_area(
        self,
        area: models.AreaSpec,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Add an area. If it is the first, the characters are now in it.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            ADD_AREA,
            {
                "area": area,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def edit_area(
        self,
        area_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        name: str | None = OMITTED,
        label: str | None = OMITTED,
        title: str | None = OMITTED,
        kind: models.AreaKind | None = OMITTED,
        description: str | None = OMITTED,
        boxed_text: str | None = OMITTED,
        notes: str | None = OMITTED,
        level: int | None = OMITTED,
        length_feet: int | None = OMITTED,
        width_feet: int | None = OMITTED,
        long_straight: bool | None = OMITTED,
        lit: bool | None = OMITTED,
        dim: bool | None = OMITTED,
        danger: models.Danger | None = OMITTED,
        wandering: models.WanderingSpec | None = OMITTED,
        table_id: str | None = OMITTED,
        creatures: list[models.CreatureSpec] | None = OMITTED,
        traps: list[models.TrapSpec] | None = OMITTED,
        treasure: list[models.TreasureSpec] | None = OMITTED,
        at: models.PointSpec | None = OMITTED,
        shapes: list[models.ShapeSpec] | None = OMITTED,
        outlines: list[models.OutlineSpec] | None = OMITTED,
        water: list[models.ShapeSpec] | None = OMITTED,
        columns: list[models.PointSpec] | None = OMITTED,
    ) -> models.Outcome:
        """Change an area, or its creatures, traps and treasure.

        Referee only.

        Args:
            area_id: Its id, label, title or name.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            dim: With `lit`: its light is only dim.
            wandering: Replaces its own rate and chance of checks.
        """
        return await self._perform(
            EDIT_AREA,
            {
                "area_id": area_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "name": name,
                "label": label,
                "title": title,
                "kind": kind,
                "description": description,
                "boxed_text": boxed_text,
                "notes": notes,
                "level": level,
                "length_feet": length_feet,
                "width_feet": width_feet,
                "long_straight": long_straight,
                "lit": lit,
                "dim": dim,
                "danger": danger,
                "wandering": wandering,
                "table_id": table_id,
                "creatures": creatures,
                "traps": traps,
                "treasure": treasure,
                "at": at,
                "shapes": shapes,
                "outlines": outlines,
                "water": water,
                "columns": columns,
            },
        )

    async def stock_area(
        self,
        area_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        creatures: list[models.CreatureSpec] = OMITTED,
        table_id: str | None = OMITTED,
        traps: list[models.TrapSpec] = OMITTED,
        treasure: list[models.TreasureSpec] = OMITTED,
    ) -> models.Outcome:
        """Add creatures, traps or treasure to what an area holds.

        Referee only.

        Args:
            area_id: Its id, label, title or name.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            table_id: Also add the creatures that this table gives.
        """
        return await self._perform(
            STOCK_AREA,
            {
                "area_id": area_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "creatures": creatures,
                "table_id": table_id,
                "traps": traps,
                "treasure": treasure,
            },
        )

    async def remove_area(
        self,
        area_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Remove an area, with its exits and whatever lies in it.

        A party that has mapped it keeps it on its map, until you `conceal` it.

        Referee only.

        Args:
            area_id: Its id, label, title or name.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            REMOVE_AREA,
            {
                "area_id": area_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def split_area(
        self,
        area_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        cut: list[models.PointSpec] | None = OMITTED,
        part: models.NewPart | None = OMITTED,
        exit_ids: list[str] | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        creatures: list[str] = OMITTED,
        trap_ids: list[str] = OMITTED,
        treasure_ids: list[str] = OMITTED,
    ) -> models.Outcome:
        """Make a part of an area an area of its own, with an open way between the two.

        Referee only.

        Args:
            area_id: Its id, label, title or name.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            cut: A stroke across its floor. The new part is the one without its place, or the smaller.
            exit_ids: Those that then lead from the new part. By default, those on its side of the cut.
            creatures: By their names.
            treasure_ids: Their secret compartments go with them.
        """
        return await self._perform(
            SPLIT_AREA,
            {
                "area_id": area_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "cut": cut,
                "part": part,
                "exit_ids": exit_ids,
                "character_ids": character_ids,
                "creatures": creatures,
                "trap_ids": trap_ids,
                "treasure_ids": treasure_ids,
            },
        )

    async def merge_areas(
        self,
        area_ids: list[str],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Make one area of several, with all that is in them. The exits between them go.

        Referee only.

        Args:
            area_ids: Each by its id, label, title or name. The first stays, and takes in the others.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            MERGE_AREAS,
            {
                "area_ids": area_ids,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def add_exit(
        self,
        exit: models.ExitSpec,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Join two areas, with or without a door.

        Referee only.

        Before the example, run `addArea`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            ADD_EXIT,
            {
                "exit": exit,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def edit_exit(
        self,
        exit_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        between: list[str] | None = OMITTED,
        name: str | None = OMITTED,
        kind: models.ExitKind | None = OMITTED,
        direction: models.Direction | None = OMITTED,
        back_direction: models.Direction | None = OMITTED,
        feet: int | None = OMITTED,
        width_feet: int | None = OMITTED,
        notes: str | None = OMITTED,
        traps: list[models.TrapSpec] | None = OMITTED,
        at: models.PointSpec | None = OMITTED,
        walls: list[models.WallSpec] | None = OMITTED,
        door: models.DoorEdit | None = OMITTED,
    ) -> models.Outcome:
        """Change an exit, its ends, its door or its traps.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            between: To a party that knew it, a way to another area is a new way.
            door: Changes its door, or hangs one. Null takes the door away.
        """
        return await self._perform(
            EDIT_EXIT,
            {
                "exit_id": exit_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "between": between,
                "name": name,
                "kind": kind,
                "direction": direction,
                "back_direction": back_direction,
                "feet": feet,
                "width_feet": width_feet,
                "notes": notes,
                "traps": traps,
                "at": at,
                "walls": walls,
                "door": door,
            },
        )

    async def remove_exit(
        self,
        exit_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Remove an exit, as when a passage caves in. A party learns of it at either end.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            REMOVE_EXIT,
            {
                "exit_id": exit_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def edit_level(
        self,
        level: int,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        name: str | None = OMITTED,
        picture: models.PictureEdit | None = OMITTED,
        danger: models.Danger | None = OMITTED,
        wandering: models.WanderingSpec | None = OMITTED,
    ) -> models.Outcome:
        """Give a level a name, a picture and its scale, or its own danger and wandering checks.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            name: For the referee only.
            picture: Changes its picture, or gives it one. Null takes the picture away.
            wandering: Replaces the level's own rate and chance.
        """
        return await self._perform(
            EDIT_LEVEL,
            {
                "level": level,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "name": name,
                "picture": picture,
                "danger": danger,
                "wandering": wandering,
            },
        )

    async def edit_dungeon(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        name: str | None = OMITTED,
        notes: str | None = OMITTED,
        start: str | None = OMITTED,
        mythic: bool | None = OMITTED,
        table_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Change the dungeon's name, notes, start or encounter table.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            start: Where parties come in. Nobody who is inside is moved.
            table_id: The encounter table wherever no area or level has its own. Null: the ruleset's.
        """
        return await self._perform(
            EDIT_DUNGEON,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "name": name,
                "notes": notes,
                "start": start,
                "mythic": mythic,
                "table_id": table_id,
            },
        )

    async def edit_map(
        self,
        edits: list[models.MapEdit],
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Make many edits, all or none, as one step for undo. It can also add a whole dungeon.

        Referee only.

        Args:
            edits: In order. A later one can name what an earlier one made, by its label or its given id.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            EDIT_MAP,
            {
                "edits": edits,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def restock(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        area_ids: list[str] | None = OMITTED,
        level: int | None = OMITTED,
        chance: models.ChanceSpec | None = OMITTED,
        table_id: str | None = OMITTED,
        coins: int | str | None = OMITTED,
    ) -> models.Outcome:
        """Let creatures from a table move into several areas, each by chance.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            area_ids: By default, each that once held creatures and now holds nobody.
            level: Only the emptied areas of this level.
            chance: For each area. By default, it is certain.
            table_id: By default, each area's encounter table.
            coins: The newcomers' treasure, rolled for each area that gets any.
        """
        return await self._perform(
            RESTOCK,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "area_ids": area_ids,
                "level": level,
                "chance": chance,
                "table_id": table_id,
                "coins": coins,
            },
        )

    async def read_aloud(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        area_id: str | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
    ) -> models.Outcome:
        """Read an area's boxed text to a group. Other parties hear nothing.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            area_id: An id or a label, as when they look in from the doorway. By default, where they are.
            character_ids: Any of the group, where the party is split. By default those in the area, or next to it.
        """
        return await self._perform(
            READ_ALOUD,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "area_id": area_id,
                "character_ids": character_ids,
            },
        )

    async def reveal(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        area_id: str | None = OMITTED,
        exit_id: str | None = OMITTED,
        treasure_id: str | None = OMITTED,
        trap_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Put an area on a party's map, or show it a secret door, a hidden treasure or a trap.

        Referee only.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            treasure_id: With `areaId`: only this treasure in it.
            trap_id: Also this trap of the area, the exit or the treasure.
        """
        return await self._perform(
            REVEAL,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "area_id": area_id,
                "exit_id": exit_id,
                "treasure_id": treasure_id,
                "trap_id": trap_id,
            },
        )

    async def conceal(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        area_id: str | None = OMITTED,
        exit_id: str | None = OMITTED,
        treasure_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Make a party forget an area, an exit or a treasure, even one that has been removed.

        What is plain, it will see again.

        Referee only.

        Before the example, run `reveal`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            treasure_id: With `areaId`: only this treasure in it.
        """
        return await self._perform(
            CONCEAL,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "area_id": area_id,
                "exit_id": exit_id,
                "treasure_id": treasure_id,
            },
        )

    async def share_map(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        to_party_id: str | None = OMITTED,
    ) -> models.Outcome:
        """Let another party copy the party's map. Players must be with it, or both outside.

        It gets each place as it was last seen, unless it has been there since.

        Before the example, run `addCharacter`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            to_party_id: The party that gets a copy. By default, the only other one that is in the same area.
        """
        return await self._perform(
            SHARE_MAP,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "to_party_id": to_party_id,
            },
        )

    async def roll(
        self,
        dice: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        edge: models.Edge | None = OMITTED,
        character_id: str | None = OMITTED,
        secret: bool = OMITTED,
    ) -> models.Outcome:
        """Roll any dice, openly or, for the referee, secretly. Even one who is down can.

        Args:
            dice: Such as `2d6+1`, `d%`, `d66` or `4d6kh3`.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            edge: Referee only: roll twice, and keep the better or the worse.
        """
        return await self._perform(
            ROLL,
            {
                "dice": dice,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "edge": edge,
                "character_id": character_id,
                "secret": secret,
            },
        )

    async def roll_table(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        table_id: str | None = OMITTED,
        character_ids: list[str] | None = OMITTED,
        secret: bool = OMITTED,
    ) -> models.Outcome:
        """Roll on a table, secretly unless told otherwise. The purpose of all its dice is `table`.

        Referee only.

        Before the example, run `setTable`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            table_id: By default, the encounter table where the party is.
            character_ids: Any of the group that it is for, where the party is split.
            secret: By default, True.
        """
        return await self._perform(
            ROLL_TABLE,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "table_id": table_id,
                "character_ids": character_ids,
                "secret": secret,
            },
        )

    async def set_table(
        self,
        table: models.TableSpec,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        for_encounters: bool = OMITTED,
    ) -> models.Outcome:
        """Add a table, or replace the one with its id. Set a nested table before its parent.

        Referee only.

        Args:
            table: One with no id is always a new table.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            for_encounters: Make it the session's encounter table.
        """
        return await self._perform(
            SET_TABLE,
            {
                "table": table,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "for_encounters": for_encounters,
            },
        )

    async def remove_table(
        self,
        table_id: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Remove a table. Where it gave the encounters, the next wider one does.

        Referee only.

        Before the example, run `setTable`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            REMOVE_TABLE,
            {
                "table_id": table_id,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def note(
        self,
        text: str,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        character_ids: list[str] | None = OMITTED,
        secret: bool = OMITTED,
    ) -> models.Outcome:
        """Write a note in the log, for the party or for the referee alone.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            character_ids: Any of the group that it concerns. By default, it concerns the whole party.
        """
        return await self._perform(
            NOTE,
            {
                "text": text,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "character_ids": character_ids,
                "secret": secret,
            },
        )

    async def change_house_rules(
        self,
        house_rules: models.HouseRules,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
    ) -> models.Outcome:
        """Change the rules mid-game. Lights that are already lit keep their fuel.

        Referee only.

        Args:
            house_rules: A partial ruleset, laid over the rules as they now are.
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
        """
        return await self._perform(
            CHANGE_HOUSE_RULES,
            {
                "house_rules": house_rules,
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
            },
        )

    async def set_danger(
        self,
        *,
        if_version: int | None = OMITTED,
        party_id: str | None = OMITTED,
        overrule: bool = OMITTED,
        rolls: list[models.SuppliedRoll] | None = OMITTED,
        ask_for_rolls: bool = OMITTED,
        danger: models.Danger | None = OMITTED,
        overland: bool | None = OMITTED,
        mythic: bool | None = OMITTED,
    ) -> models.Outcome:
        """Set how dangerous the place is, and whether checks go by rounds or, overland, by hours.

        Referee only.

        The example needs a session with the ruleset `lumina`.

        Args:
            if_version: Refuse as `stale` unless the game is at this version.
            party_id: The party that the referee means, where no character says so. By default, the first.
            overrule: Referee only: waive any refusal by the rules.
            rolls: Referee only: real dice. Once they run out, the service rolls.
            ask_for_rolls: Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next.
            danger: For the session. A level's own is set with `editLevel`, and an area's with `editArea`.
            overland: Where the ruleset checks by rounds: hours take their place.
            mythic: Whether the dungeon is a mythic underworld.
        """
        return await self._perform(
            SET_DANGER,
            {
                "if_version": if_version,
                "party_id": party_id,
                "overrule": overrule,
                "rolls": rolls,
                "ask_for_rolls": ask_for_rolls,
                "danger": danger,
                "overland": overland,
                "mythic": mythic,
            },
        )
