"""A client for Linkboy, sync and async."""

from .client import AsyncGame, AsyncLinkboy, Game, Linkboy
from .clock import ServerClock
from .errors import LinkboyError, Refusal, Unreachable
from .generated import models
from .live import AsyncLive, Live, Reconnecting, Update

__all__ = [
    "AsyncGame",
    "AsyncLinkboy",
    "AsyncLive",
    "Game",
    "Linkboy",
    "LinkboyError",
    "Live",
    "Reconnecting",
    "Refusal",
    "ServerClock",
    "Unreachable",
    "Update",
    "models",
]
