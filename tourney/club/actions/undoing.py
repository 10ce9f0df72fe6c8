"""Undo and redo. They have no rule and make no events: `Tournament.do` turns the log itself back."""

from tourney.club.actions.declaration import Action, Grammar, Topic
from tourney.text import Message

TOPIC = Topic()

_THE_WORD_ALONE = Grammar("", lambda call: [])

UNDO = TOPIC.add(
    Action(
        "undo",
        Message("Undo"),
        about=Message("Takes back the latest action."),
        grammar=_THE_WORD_ALONE,
        key="Ctrl+Z",
    )
)
REDO = TOPIC.add(
    Action(
        "redo",
        Message("Redo"),
        about=Message("Does again what was undone."),
        grammar=_THE_WORD_ALONE,
        key="Ctrl+Y",
    )
)
