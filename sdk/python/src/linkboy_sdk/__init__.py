"""A client for Linkboy, sync and async."""

from .client import AsyncGame, AsyncLinkboy, Game, Linkboy
from .clock import ServerClock
from .dice import AsyncRollDice, RollDice
from .errors import LinkboyError, Refusal, Unreachable, WrongFaces
from .files import File, Files
from .generated import models
from .live import AsyncLive, Live, Reconnecting, Update
from .operation import OMITTED, Offer

__all__ = [
    "OMITTED",
    "AsyncGame",
    "AsyncLinkboy",
    "AsyncLive",
    "AsyncRollDice",
    "File",
    "Files",
    "Game",
    "Linkboy",
    "LinkboyError",
    "Live",
    "Offer",
    "Reconnecting",
    "Refusal",
    "RollDice",
    "ServerClock",
    "Unreachable",
    "Update",
    "WrongFaces",
    "models",
]
