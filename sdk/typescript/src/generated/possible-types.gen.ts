// Generated from schema/schema.graphql by scripts/generate-sdks. Do not edit.

export const possibleTypes: Record<string, string[]> = {
  "ActionsViewOrRefusal": [
    "ActionsView",
    "Refusal"
  ],
  "AddedWebhookOrRefusal": [
    "AddedWebhook",
    "Refusal"
  ],
  "ConversionOrRefusal": [
    "Conversion",
    "Refusal"
  ],
  "CreatedSessionOrRefusal": [
    "CreatedSession",
    "Refusal"
  ],
  "DeletedOrRefusal": [
    "Deleted",
    "Refusal"
  ],
  "DocumentOrRefusal": [
    "Document",
    "Refusal"
  ],
  "FilesAddedOrRefusal": [
    "FilesAdded",
    "Refusal"
  ],
  "IssuedTokenOrRefusal": [
    "IssuedToken",
    "Refusal"
  ],
  "LogPageOrRefusal": [
    "LogPage",
    "Refusal"
  ],
  "MapViewOrRefusal": [
    "MapView",
    "Refusal"
  ],
  "OutcomeOrRefusal": [
    "Outcome",
    "Refusal"
  ],
  "PictureFileOrRefusal": [
    "PictureFile",
    "Refusal"
  ],
  "RulesetListOrRefusal": [
    "RulesetList",
    "Refusal"
  ],
  "SessionViewOrRefusal": [
    "SessionView",
    "Refusal"
  ],
  "TableListOrRefusal": [
    "TableList",
    "Refusal"
  ],
  "TextOrRefusal": [
    "Text",
    "Refusal"
  ],
  "TokenListOrRefusal": [
    "TokenList",
    "Refusal"
  ],
  "TrimmedLogOrRefusal": [
    "TrimmedLog",
    "Refusal"
  ],
  "UpdateOrRefusal": [
    "Update",
    "Refusal"
  ],
  "WebhookInfoOrRefusal": [
    "WebhookInfo",
    "Refusal"
  ],
  "WebhookListOrRefusal": [
    "WebhookList",
    "Refusal"
  ],
  "Event": [
    "Acted",
    "ActionInterrupted",
    "Aided",
    "AmountsRolled",
    "AreaDescribed",
    "AreaEntered",
    "AreasRestocked",
    "BarLifted",
    "BodyFound",
    "BodyLifted",
    "BodyPutDown",
    "BodyStripped",
    "ChangedParty",
    "CharacterChanged",
    "CharacterJoined",
    "CharacterLeft",
    "ChestHeld",
    "ChestOpened",
    "ChestUnlocked",
    "ClockPaused",
    "ClockResumed",
    "CoinsDropped",
    "CoinsGiven",
    "CoinsLoaded",
    "ConditionGained",
    "CreaturesLeft",
    "CreaturesPresent",
    "DangerSet",
    "DiceRolled",
    "DisarmFailed",
    "DoorBarred",
    "DoorForced",
    "DoorHeld",
    "DoorListened",
    "DoorOpened",
    "DoorRattled",
    "DoorReleased",
    "DoorShut",
    "DoorSmelled",
    "DoorSpiked",
    "DoorUnlocked",
    "DungeonAdded",
    "DungeonEdited",
    "DungeonEntered",
    "DungeonLeft",
    "DungeonOccupied",
    "EditsMade",
    "EncounterDismissed",
    "EncounterEnded",
    "EncounterJoined",
    "EncounterPending",
    "EncounterStarted",
    "EncountersMerged",
    "FoodEaten",
    "FoodMissed",
    "GustBlew",
    "Hid",
    "ItemDropped",
    "ItemGiven",
    "ItemLeft",
    "ItemPried",
    "ItemTaken",
    "ItemWorn",
    "LevelEdited",
    "LevelReached",
    "LightAdjusted",
    "LightDoused",
    "LightDropped",
    "LightExpired",
    "LightKindled",
    "LightLow",
    "LightRefuelled",
    "LightTaken",
    "LockPicked",
    "LogTrimmed",
    "LoyaltyChecked",
    "LureDropped",
    "MapChanged",
    "MapEdited",
    "MapShared",
    "MoraleChecked",
    "NoteWritten",
    "OmenDrawn",
    "Overruled",
    "PartyChanged",
    "PartyDisbanded",
    "PartyLeft",
    "PartyMet",
    "PartyMoved",
    "PartyPlaced",
    "PictureChanged",
    "PursuitContinued",
    "PursuitEnded",
    "PursuitStarted",
    "ReactionRolled",
    "ReadOut",
    "RestDue",
    "RestLifted",
    "Rested",
    "RollDecided",
    "RollJudged",
    "RollsUnused",
    "RoundEnded",
    "RouteAdvanced",
    "RulesChanged",
    "Searched",
    "SecretFound",
    "SessionBegan",
    "SpikeRemoved",
    "SpikeSlipped",
    "StatusChanged",
    "StepRedone",
    "StepUndone",
    "SuppliesGiven",
    "SuppliesTaken",
    "SupplyUsed",
    "TableEdited",
    "TableRolled",
    "ThoughtsDetected",
    "TimePassed",
    "TimerCancelled",
    "TimerChanged",
    "TimerExpired",
    "TimerStarted",
    "TrapAvoided",
    "TrapBypassed",
    "TrapChanged",
    "TrapDisarmed",
    "TrapFound",
    "TrapTriggered",
    "TrapsSearched",
    "TreasureLeft",
    "TreasureMissed",
    "TreasureTaken",
    "TurnBegan",
    "TurnSkipped",
    "WanderingChecked",
    "WayMade"
  ]
};
