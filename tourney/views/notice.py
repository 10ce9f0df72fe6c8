"""One thing that needs doing."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Notice:
    """Its button does the director's `command`; where there is none, the window knows the task by `key`."""

    key: str
    headline: str
    detail: str = ""
    button: str = ""
    command: str = ""
