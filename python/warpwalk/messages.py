"""What the package says. The words are in the simulator's catalogues, in the reader's language."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from warpwalk import driver

if TYPE_CHECKING:
    from warpwalk.sources import Span


@dataclass(frozen=True)
class Message:
    id: str
    arguments: dict[str, str | int | Message]

    def __str__(self) -> str:
        return driver.wording(self)


def msg(id: str, /, **arguments: str | int | Message) -> Message:
    return Message(id, arguments)


class Refusal(Exception):
    """Code that Numba would refuse, or that the simulator lacks. Uncaught, it rejects the script.

    Its advice is the `.advice` of its message. Without a span, it is at the learner's call.
    """

    def __init__(
        self,
        message: Message,
        span: Span | None = None,
        kind: Literal["compile-error", "unsupported", "limit"] = "compile-error",
    ) -> None:
        super().__init__(message)
        self.message = message
        self.span = span
        self.kind = kind
