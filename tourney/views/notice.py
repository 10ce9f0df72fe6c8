"""One thing that needs doing."""

from msgspec import Struct


class Notice(Struct, frozen=True):
    """Its button does the director's `command`; where there is none, the window knows the task by `key`."""

    key: str
    headline: str
    detail: str = ""
    button: str = ""
    command: str = ""
