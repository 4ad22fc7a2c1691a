"""The `type` of an event that is newer than this SDK."""

from typing import TYPE_CHECKING, Literal

# It holds whatever the service sent. Type checkers are told of one value that no known event has,
# or else `event.type == "light.low"` could never narrow an event to one class.
if TYPE_CHECKING:
    UnknownType = Literal["unknown"]
else:
    UnknownType = str
