"""Who is expected, in words."""

from collections.abc import Iterator

from tourney.club.actions.phrase import quoted
from tourney.floor.figures import expected
from tourney.floor.figures.ways_to_pay import way_to_enter
from tourney.floor.model.state import State
from tourney.text import _, ngettext
from tourney.views.notice import Notice

_MOST_AT_THE_DOOR = 3


def check_in_command(state: State, player: int, rate: str = "") -> str:
    """They pay the way that most do tonight."""
    words = ["register", quoted(state.player_name(player)), rate, "paid", way_to_enter(state)]
    return " ".join(word for word in words if word)


def at_the_door(state: State) -> Iterator[Notice]:
    for player in expected.at_the_door(state)[:_MOST_AT_THE_DOOR]:
        headline = _("{name} is at the door.", name=state.player_name(player))
        yield Notice("at-the-door", headline, "", _("Check in"), check_in_command(state, player))


def reply_labels(state: State) -> dict[int, str]:
    """What to say beside each expected player, in the order of their replies."""
    words = dict.fromkeys(expected.expected(state), _("expected"))
    for number, player in enumerate(expected.reserves(state), 1):
        words[player] = _("reserve {number}", number=number)
    words |= dict.fromkeys(expected.at_the_door(state), _("at the door"))
    return words | dict.fromkeys(expected.no_shows(state), _("no-show"))


def head_count(state: State) -> list[str]:
    """One phrase, or none on a night that took no replies."""
    missed, awaited = len(expected.no_shows(state)), len(expected.expected(state))
    if missed:
        return [ngettext("{count} no-show", "{count} no-shows", missed)]
    if awaited and not state.finished:
        return [ngettext("{count} expected", "{count} expected", awaited)]
    return []
