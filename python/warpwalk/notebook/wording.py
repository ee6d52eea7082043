"""What the cell itself says, when no run of its program is there to put it into words."""

from warpwalk.messages import Message
from warpwalk.testing import simulate


def in_words(message: Message) -> str:
    with simulate():
        return str(message)
