"""How a table's hands are played."""

from tourney.club.actions.call import Call
from tourney.club.actions.declaration import Action, Grammar, Topic
from tourney.floor.actions import play
from tourney.floor.model.events import Event
from tourney.text import Message

TOPIC = Topic()


def _play(call: Call) -> list[Event]:
    match call.phrase.words:
        case [table, "real" | "dealt" | "off" as mode]:
            return play.set_mode(call.state, call.ctx, call.number(table), mode)
    raise call.misuse()


TOPIC.add(
    Action(
        "play",
        Message("Play a table in the app"),
        about=Message("Runs a table's hands in the app, with real cards or dealt."),
        grammar=Grammar("TABLE real|dealt|off", _play),
        phone=False,
    )
)
