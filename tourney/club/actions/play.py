"""The command that says how a table's hands are played."""

from tourney.club.actions.call import Call, Command
from tourney.floor.actions import play
from tourney.floor.model.events import Event


def _play(call: Call) -> list[Event]:
    match call.phrase.words:
        case [table, "real" | "dealt" | "off" as mode]:
            return play.set_mode(call.state, call.ctx, call.number(table), mode)
    raise call.misuse()


COMMANDS = (
    Command(
        "play", "TABLE real|dealt|off", "Runs a table's hands in the app, with real cards or dealt.", _play
    ),
)
